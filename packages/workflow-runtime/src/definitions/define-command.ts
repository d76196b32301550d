import {
  type AuthOf,
  type Capabilities,
  type ContextName,
  type Definition,
  DefinitionError,
  type ILoggerPort,
  type QueryService,
  type RequestHeaders,
} from '@tessaline/core'
import type * as z from 'zod'
import type { Step } from '../types/step.ts'
import { checkDefinition } from './check-definition.ts'

export interface CommandScope<Context extends string | undefined = undefined> {
  readonly step: Step
  readonly log: ILoggerPort
  readonly auth: AuthOf<Context>
  /** Once a run has been resumed, the headers that carry credentials are gone. */
  readonly headers: RequestHeaders
  readonly runId: string
  readonly capabilities: Capabilities
}

export interface CommandDefinition<
  Name extends string = string,
  Input extends z.ZodType = z.ZodType,
  Result = unknown,
  Output extends z.ZodType | undefined = z.ZodType | undefined,
  Context extends string | undefined = string | undefined,
> extends Definition<'command'> {
  readonly name: Name
  readonly description?: string | undefined
  /** Types `auth`. File discovery takes the context from the folder. */
  readonly context?: Context
  readonly input: Input
  /** Describes the answer, and removes from it whatever it does not list. */
  readonly output?: Output
  /** Refuses a caller by giving `false`. Subscribers, jobs, routes and the command line are not asked. */
  authorize?(
    auth: AuthOf<Context>,
    input: z.output<Input>,
    scope: { readonly query: QueryService },
  ): boolean | Promise<boolean>
  /** It may run more than once, with the same input and `auth`, so every effect must be a step. */
  workflow(input: z.output<Input>, scope: CommandScope<Context>): Promise<Result>
}

/** What the caller of a command or a workflow sends. */
export type InputOf<Of extends { readonly input: z.ZodType }> = z.input<Of['input']>

/** What the caller of a command or a workflow gets. */
export type ResultOf<Of extends { workflow(...args: never[]): unknown }> = Of extends {
  readonly output?: infer Output
}
  ? [NonNullable<Output>] extends [never]
    ? Awaited<ReturnType<Of['workflow']>>
    : z.output<NonNullable<Output>>
  : Awaited<ReturnType<Of['workflow']>>

/** A write that finishes or is undone. Its events exist if and only if it succeeds. */
export function defineCommand<
  const Name extends string,
  Input extends z.ZodType,
  Result,
  Output extends z.ZodType | undefined = undefined,
  Context extends ContextName | undefined = undefined,
>(
  command: Omit<CommandDefinition<Name, Input, Result, Output, Context>, 'kind' | 'origin'>,
): CommandDefinition<Name, Input, Result, Output, Context> {
  checkDefinition('Command', command)
  if (command.authorize !== undefined && typeof command.authorize !== 'function') {
    throw new DefinitionError(`Command "${command.name}" authorize must be a function`, {
      fix: 'set authorize: (auth, input, { query }) => boolean, or remove it',
    })
  }
  return { ...command, kind: 'command' }
}
