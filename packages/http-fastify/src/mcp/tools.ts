import type { Tool } from '@modelcontextprotocol/sdk/types.js'
import { type Caller, type Endpoint, parseInput, toWireJson } from '@tessaline/core'
import type { FastifyReply } from 'fastify'
import * as z from 'zod'
import { inputDef } from '../input/schema-shape.ts'
import { GRAPH_SUMMARY, graphRequestSchema } from '../openapi/graph-schema.ts'
import { type JsonSchema, moveSchema, wireSchema } from '../openapi/json-schema.ts'
import type { ContextParts } from '../routes/context-routes.ts'

export interface ToolScope extends ContextParts {
  readonly caller: Caller
  readonly reply: FastifyReply
}

export interface ServedTool {
  readonly description: string
  readonly readOnly: boolean
  schema(): JsonSchema
  /** Gives JSON text: the body that the same call has over HTTP. */
  call(input: Record<string, unknown>, idempotencyKey: unknown): Promise<string>
}

const RunInput = z.object({ runId: z.string() })

/** The tools of one caller, by name. Each goes through the same calls as its HTTP route. */
export function toolsOf({ api, calls, caller, reply }: ToolScope): Map<string, ServedTool> {
  const { context } = calls
  const tools = new Map<string, ServedTool>()

  function add(kind: 'query' | 'command', endpoint: Endpoint, run: (json: unknown, key: unknown) => Promise<unknown>) {
    let name = endpoint.name.replace(/[^\w-]/g, '_')
    while (tools.has(name)) name = `${kind}_${name}`
    const { type } = inputDef(endpoint.input)
    // A tool's arguments are always one object, so any other input goes under "input".
    const wrapped = !['object', 'record', 'void', 'undefined', 'any', 'unknown'].includes(type)
    tools.set(name, {
      description: endpoint.description ?? `Runs the ${kind} "${endpoint.name}".`,
      readOnly: kind === 'query',
      schema() {
        const schema = wireSchema(endpoint.input, 'input')
        if (!wrapped) return schema
        return { properties: { input: moveSchema(schema, '#/properties/input') }, required: ['input'] }
      },
      call: async (input, key) => toWireJson(await run(wrapped ? input.input : input, key)),
    })
  }

  if (context.hasGraph) {
    tools.set('describe_entities', {
      description: 'Lists the entities that you may read with the graph tool, with their fields and relations.',
      readOnly: true,
      schema: () => ({}),
      call: async () => toWireJson({ data: api.describeEntities(caller) }),
    })
    tools.set('graph', {
      description: `${GRAPH_SUMMARY} Call describe_entities for the fields and relations.`,
      readOnly: true,
      schema: () => graphRequestSchema(api.describeEntities(caller).map(({ name }) => name)),
      call: async (input) => (await calls.graph(caller, input)).json,
    })
  }
  if (context.commands.length > 0) {
    tools.set('get_run', {
      description: 'Gives the status, and at last the result, of a command that answered with a status and no data.',
      readOnly: true,
      schema: () => wireSchema(RunInput, 'input'),
      async call(input) {
        const { runId } = await parseInput(RunInput, input, 'tool "get_run"')
        return toWireJson({ data: await api.getRun(caller, runId) })
      },
    })
  }
  for (const query of context.queries) {
    add('query', query, async (json) => ({
      data: (await calls.query(caller, query.name, { json }, reply.request.id)) ?? null,
    }))
  }
  for (const command of context.commands) {
    add('command', command, async (json, key) => {
      const answer = await calls.command(caller, command.name, json, key, reply)
      const { runId } = answer
      return answer.pending ? { runId, status: answer.status } : { data: answer.data ?? null, runId }
    })
  }
  return tools
}

export function describeTool(name: string, tool: ServedTool): Tool {
  return {
    name,
    description: tool.description,
    inputSchema: { ...tool.schema(), type: 'object' } as Tool['inputSchema'],
    annotations: { readOnlyHint: tool.readOnly },
  }
}
