import type { Caller } from '@tessaline/core'
import type { Writer } from '../entities/writer.ts'
import type { Body } from '../run/body.ts'
import type { DatabaseCall } from '../run/step-call.ts'

/** Where in a run a step is called: in the command itself, or in a nested command or workflow. */
export interface Frame {
  readonly body: Body
  /** Goes before the names of its steps, so that they are counted apart from other frames'. */
  readonly prefix: string
  /** Whose row scopes bind its steps. */
  readonly caller: Caller
  /** Confines a workflow. */
  readonly module: string | undefined
  /** The source of events whose names name no entity. */
  readonly source: string
}

/** An object whose properties are looked up when they are used, so that a wrong name can say what is right. */
export function lookUp<Value>(find: (name: string) => Value): Readonly<Record<string, Value>> {
  const isProbe = (name: string) => name === 'then' || name === 'toJSON'
  return new Proxy({}, { get: (_target, name) => (typeof name === 'symbol' || isProbe(name) ? undefined : find(name)) })
}

/** Turns a generated write into the `run` of a step. */
export function writing({ body, caller }: Frame, write: (writer: Writer) => Promise<unknown>): DatabaseCall['run'] {
  const { tables, reading } = body.run.engine
  const scopeOf: Writer['scopeOf'] =
    caller.context === undefined
      ? undefined
      : ({ entity }) => entity && ((target) => reading.scopeCondition(caller, entity, target))
  return async (sql, ahead) => {
    const writer: Writer = { sql, ahead, tables, changes: [], scopeOf }
    return { value: await write(writer), changes: writer.changes }
  }
}
