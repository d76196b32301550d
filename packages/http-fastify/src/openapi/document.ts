import { type ContextDescription, type Endpoint, type EntityDescription, pascalCase } from '@tessaline/core'
import { STATUS_OF_CODE } from '../problem.ts'
import { GRAPH_ANSWER_SCHEMA, GRAPH_SUMMARY, graphRequestSchema } from './graph-schema.ts'
import { type JsonSchema, moveSchema, wireSchema } from './json-schema.ts'

const TEXT: JsonSchema = { type: 'string' }
const RUN_STATUS: JsonSchema = {
  type: 'string',
  enum: ['running', 'waiting', 'succeeded', 'compensating', 'compensated', 'needs_attention'],
}
const CODE: JsonSchema = { type: 'string', enum: [...Object.keys(STATUS_OF_CODE), 'INTERNAL'] }

function object(required: Record<string, JsonSchema>, optional: Record<string, JsonSchema> = {}): JsonSchema {
  return { type: 'object', required: Object.keys(required), properties: { ...required, ...optional } }
}

const PROBLEM = object(
  { type: TEXT, title: TEXT, status: { type: 'integer' }, code: CODE, detail: TEXT },
  { requestId: TEXT, issues: { type: 'array', items: object({ path: TEXT, message: TEXT }) } },
)
const RUN = object({ status: RUN_STATUS }, { result: {}, error: object({ code: CODE, message: TEXT }) })
const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'A repeat with the same key gets the first answer. With no token, it must be a UUID.',
  schema: { type: 'string', minLength: 1, maxLength: 255 },
}

const json = (schema: JsonSchema) => ({ 'application/json': { schema } })
const responses = (schema: JsonSchema) => ({
  200: { description: 'Success', content: json(schema) },
  default: { $ref: '#/components/responses/Problem' },
})

/** The OpenAPI 3.1 document of one context, with the entities that the caller may see. */
export function openApiDocument(context: ContextDescription, entities: EntityDescription[], prefix: string): object {
  const schemas: Record<string, JsonSchema> = { Problem: PROBLEM }
  const paths: Record<string, object> = {}

  function component(name: string, schema: JsonSchema): JsonSchema {
    const pointer = `#/components/schemas/${name}`
    schemas[name] = moveSchema(schema, pointer)
    return { $ref: pointer }
  }

  function describe(kind: 'Query' | 'Command', { name, description, input, output }: Endpoint) {
    const id = `${pascalCase(name, { mergeAmbiguousCharacters: true })}${kind}`.replace(/\W/g, '_')
    const heading = { operationId: id.replace(/^./, (first) => first.toLowerCase()), summary: name, description }
    return {
      heading: { ...heading, tags: [kind === 'Query' ? 'Queries' : 'Commands'] },
      input: component(`${id}Input`, wireSchema(input, 'input')),
      fields: schemas[`${id}Input`] ?? {},
      data: output ? component(`${id}Result`, wireSchema(output, 'output')) : {},
    }
  }

  for (const query of context.queries) {
    const { heading, input, fields, data } = describe('Query', query)
    const get = { ...heading, parameters: queryParameters(fields, input), responses: responses(object({ data })) }
    paths[`${prefix}/${encodeURIComponent(query.name)}`] = { get }
  }

  if (context.hasGraph) {
    const request = component('GraphRequest', graphRequestSchema(entities.map(({ name }) => name)))
    paths[`${prefix}/graph`] = {
      post: {
        operationId: 'graph',
        summary: 'graph',
        description: GRAPH_SUMMARY,
        tags: ['Graph'],
        requestBody: { required: true, content: json(request) },
        responses: responses(component('GraphAnswer', GRAPH_ANSWER_SCHEMA)),
      },
    }
  }

  for (const command of context.commands) {
    const { heading, input, data } = describe('Command', command)
    const pending = { description: 'The run goes on', content: json(object({ runId: TEXT, status: RUN_STATUS })) }
    paths[`${prefix}/command/${encodeURIComponent(command.name)}`] = {
      post: {
        ...heading,
        parameters: [IDEMPOTENCY_KEY],
        requestBody: { required: true, content: json(input) },
        responses: { ...responses(object({ data, runId: TEXT })), 202: pending },
      },
    }
  }

  if (context.commands.length > 0) {
    paths[`${prefix}/runs/{id}`] = {
      get: {
        operationId: 'getRun',
        summary: 'run',
        description: 'The status of a run, for the caller who started it.',
        tags: ['Commands'],
        parameters: [{ name: 'id', in: 'path', required: true, schema: TEXT }],
        responses: responses(object({ data: RUN })),
      },
    }
  }

  const problem = { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } }
  return {
    openapi: '3.1.0',
    info: { title: `${context.name} API`, version: '1' },
    servers: [{ url: '/' }],
    security: [{ bearer: [] }, ...(context.public ? [{}] : [])],
    paths,
    components: {
      schemas,
      responses: { Problem: { description: 'An RFC 9457 problem document', content: problem } },
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer', description: `A token of type "${context.actor}".` },
      },
    },
  }
}

function queryParameters(fields: JsonSchema, whole: JsonSchema): object[] {
  if (!fields.properties) {
    const takesInput = Object.keys(fields).length > 0
    return takesInput ? [{ name: '$json', in: 'query', description: 'The whole input.', content: json(whole) }] : []
  }
  return Object.entries(fields.properties).map(([name, given]) => {
    const schema = typeof given === 'object' ? given : {}
    return {
      name,
      in: 'query',
      required: fields.required?.includes(name) ?? false,
      description: schema.description,
      // OpenAPI has no style for nested values, so they are described as JSON, which the route also reads.
      ...(isNested(schema) ? { content: json(schema) } : { schema }),
    }
  })
}

function isNested({ type, $ref, items, anyOf = [], oneOf = [], allOf = [] }: JsonSchema): boolean {
  const inner = [items ?? [], anyOf, oneOf, allOf].flat()
  return type === 'object' || $ref !== undefined || inner.some((item) => typeof item === 'object' && isNested(item))
}
