import type { SqlRunner } from '@tessaline/core'
import type { Change } from '../entities/changes.ts'
import type { Ahead } from '../entities/create-ahead.ts'
import type { Action } from '../types/step.ts'
import type { KnownFailure } from './failed-calls.ts'

export interface Performed {
  /** Kept as it is, so nothing else may hold it. The body gets a copy. */
  readonly value: unknown
  /** The same rows with their ids, where the value lacks them. */
  readonly identified?: unknown
  readonly changes?: readonly Change[] | undefined
  /** Entities that it may have changed in ways of its own. */
  readonly touched?: readonly string[] | undefined
}

interface Named {
  /** With its occurrence, this is what a replay matches. */
  readonly name: string
}

export interface DatabaseCall extends Named {
  readonly kind: 'database'
  /** `write` locks all that it reads. `mixed` may read anything and write. `user` runs the user's own code too. */
  readonly access: 'read' | 'write' | 'mixed' | 'user'
  /** Arguments that tell it from other steps of its name, but need not be the same on a replay. */
  readonly args?: unknown
  /** The entity whose rows the result holds. */
  readonly read?: string | undefined
  run(sql: SqlRunner, ahead?: Ahead): Promise<Performed>
  readonly undo?: ((result: unknown, sql: SqlRunner) => Promise<unknown>) | undefined
}

export interface ValueCall extends Named {
  readonly kind: 'value'
  compute(): unknown
}

export interface ActionCall extends Named {
  readonly kind: 'action'
  readonly action: Action<unknown>
}

export interface WaitCall extends Named {
  readonly kind: 'wait'
  /** A sleep has none. */
  readonly signal: string | undefined
  readonly ms: number | undefined
}

/** Stands for a nested call that is known to fail. Once it is in the journal, what that call committed is undone. */
export interface FailureCall extends Named {
  readonly kind: 'failure'
  /** The key of the nested call. */
  readonly of: string
  /** Not set where the journal has the failure. */
  readonly known: KnownFailure | undefined
}

/** What a body asks for when it calls a step. */
export type StepCall = DatabaseCall | ValueCall | ActionCall | WaitCall | FailureCall

const ignore = (): void => {}

/** A promise that knows whether anybody has waited for it. */
export class StepPromise<Value = unknown> implements Promise<Value> {
  readonly name: string
  /** Its step's key, or its frame's prefix. */
  place = ''
  isAwaited = false
  #resolve!: (value: Value | PromiseLike<Value>) => void
  #reject!: (error: unknown) => void
  readonly #promise = new Promise<Value>((resolve, reject) => {
    this.#resolve = resolve
    this.#reject = reject
  })

  constructor(name: string) {
    this.name = name
  }

  get [Symbol.toStringTag](): string {
    return 'Promise'
  }

  resolve(value: Value): void {
    this.#resolve(value)
  }

  // The run reports a step that nobody awaits, so its failure must not bring the process down.
  reject(error: unknown): void {
    this.#promise.catch(ignore)
    this.#reject(error)
  }

  // biome-ignore lint/suspicious/noThenProperty: being awaited is what it is for
  then<Done = Value, Failed = never>(
    onDone?: ((value: Value) => Done | PromiseLike<Done>) | null,
    onFailed?: ((error: unknown) => Failed | PromiseLike<Failed>) | null,
  ): Promise<Done | Failed> {
    this.isAwaited = true
    return this.#promise.then(onDone, onFailed)
  }

  catch<Failed = never>(onFailed?: ((error: unknown) => Failed | PromiseLike<Failed>) | null): Promise<Value | Failed> {
    return this.then(undefined, onFailed)
  }

  finally(onSettled?: (() => void) | null): Promise<Value> {
    return this.then().finally(onSettled)
  }
}
