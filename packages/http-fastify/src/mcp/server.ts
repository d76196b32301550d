import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js'
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema, McpError } from '@modelcontextprotocol/sdk/types.js'
import { reportProblem } from '../problem.ts'
import { describeTool, type ToolScope, toolsOf } from './tools.ts'

/** Answers one message with a server of its own, so that nothing of one caller is left for the next. */
export async function answerMcp(request: Request, message: unknown, scope: ToolScope): Promise<Response> {
  const tools = toolsOf(scope)
  const problemFor = (error: unknown) => reportProblem(error, scope.api.logger, scope.reply.request.id)
  // The low-level server, because the high-level one would parse each input before the engine does.
  const server = new Server({ name: scope.calls.context.name, version: '1' }, { capabilities: { tools: {} } })

  server.setRequestHandler(ListToolsRequestSchema, () => {
    try {
      return { tools: Array.from(tools, ([name, tool]) => describeTool(name, tool)) }
    } catch (error) {
      throw new McpError(ErrorCode.InternalError, problemFor(error).detail)
    }
  })

  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const tool = tools.get(params.name)
    if (!tool) throw new McpError(ErrorCode.InvalidParams, `There is no tool "${params.name}"`)
    try {
      const text = await tool.call(params.arguments ?? {}, params._meta?.idempotencyKey)
      return { content: [{ type: 'text', text }], structuredContent: JSON.parse(text) }
    } catch (error) {
      return { content: [{ type: 'text', text: JSON.stringify(problemFor(error)) }], isError: true }
    }
  })

  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true })
  await server.connect(transport)
  try {
    return await transport.handleRequest(request, { parsedBody: message })
  } finally {
    await server.close()
  }
}
