import type { Message } from '../message.ts'
import type { QueryResult, Statement } from './database.ts'

export interface OutboxWrite {
  /** To be sent inside the transaction whose events these are, usually with its COMMIT. */
  readonly statements: readonly Statement[]
  /** Wakes the workers. Call it after the commit, with the results of `statements`. Otherwise polling finds the events. */
  committed(results?: readonly QueryResult[]): void
}

export interface IOutboxPort {
  /** Does no I/O. Throws `INVALID_DATA` for data that cannot be stored. */
  append(messages: readonly Message[]): OutboxWrite
}

/** A durable subscription of another engine. It is retried, dead-lettered and redriven like any subscriber. */
export interface Subscription {
  readonly name: string
  readonly events: readonly string[]
  /** Across all processes. */
  readonly concurrency?: number
  /** In each process. The default is 64. */
  readonly localConcurrency?: number
  handle(message: Message): Promise<void>
}

export interface ISubscribingPort {
  /** Call it before the bus registers its subscriptions. */
  subscribe(subscription: Subscription): void
}
