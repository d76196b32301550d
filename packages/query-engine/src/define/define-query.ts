import {
  type AuthOf,
  type Definition,
  DefinitionError,
  type ILoggerPort,
  isSchema,
  type QueryService,
  type RequestHeaders,
} from '@tessaline/core'
import type { output, ZodType } from 'zod'

export interface QueryScope<Context extends string | undefined = undefined> {
  /** Bound by the row scopes of the query's context. */
  readonly query: QueryService
  readonly log: ILoggerPort
  readonly auth: AuthOf<Context>
  readonly headers: RequestHeaders
}

export interface QueryConfig<
  Name extends string = string,
  Input extends ZodType = ZodType,
  Result = unknown,
  Context extends string | undefined = string | undefined,
  Output extends ZodType | undefined = ZodType | undefined,
> {
  /** The last part of its route. */
  readonly name: Name
  readonly description?: string
  /** Types `auth`. The folder that the file is in decides the context, where there is one. */
  readonly context?: Context
  readonly input: Input
  /** Parses the handler's result, so that keys which it does not name are left out, and describes it in OpenAPI. */
  readonly output?: Output
  /** Anything but `true` refuses the call: `UNAUTHORIZED` without a caller, and `FORBIDDEN` with one. */
  authorize?(auth: AuthOf<Context>, input: output<Input>, scope: { query: QueryService }): boolean | Promise<boolean>
  handler(input: output<Input>, scope: QueryScope<Context>): Result
}

export type QueryDefinition<
  Name extends string = string,
  Input extends ZodType = ZodType,
  Result = unknown,
  Context extends string | undefined = string | undefined,
  Output extends ZodType | undefined = ZodType | undefined,
> = Definition<'query'> & QueryConfig<Name, Input, Result, Context, Output>

const KEYS = ['name', 'description', 'context', 'input', 'output', 'authorize', 'handler']
/** The other routes of a context. */
const RESERVED = ['graph', 'command', 'runs', 'mcp']

/** A read with a fixed contract, served at `GET /api/{context}/{name}`. */
export function defineQuery<
  const Name extends string,
  Input extends ZodType,
  Result,
  const Context extends string | undefined = undefined,
  Output extends ZodType | undefined = undefined,
>(config: QueryConfig<Name, Input, Result, Context, Output>): QueryDefinition<Name, Input, Result, Context, Output> {
  const { name, input, output, authorize, handler } = config
  if (!name) throw new DefinitionError('Query name is required', { fix: `add name: 'list-products'` })
  function refuse(problem: string, fix: string): never {
    throw new DefinitionError(`Query "${name}" ${problem}`, { fix })
  }
  if (!/^[A-Za-z][\w-]*$/.test(name)) refuse('cannot be part of a URL', 'use letters, digits and hyphens')
  if (RESERVED.includes(name.toLowerCase())) refuse('has the name of a built-in route', 'choose another name')
  const unknown = Object.keys(config).find((key) => !KEYS.includes(key))
  if (unknown) refuse(`has the unknown option "${unknown}"`, `use ${KEYS.join(', ')}`)
  if (!isSchema(input)) refuse('requires an input Zod schema', 'add input: z.object({})')
  if (output !== undefined && !isSchema(output)) refuse('has an output that is no Zod schema', 'use z.object({})')
  if (authorize !== undefined && typeof authorize !== 'function')
    refuse('authorize must be a function', 'write (auth) => ...')
  if (typeof handler !== 'function')
    refuse('handler must be a function', 'add handler: async (input, { query }) => ...')
  return { ...config, kind: 'query' }
}
