import type { Capabilities, Definition, ILoggerPort, Message, QueryService } from '@tessaline/core'
import type { input, output, ZodType } from 'zod'
import type { Commanded, Done, Translation } from './translation.ts'

export type EventSchemas = Readonly<Record<string, ZodType>>

/** One of the slice's events. Testing `eventName` narrows `data`. */
export type ConsumedEvent<Events extends EventSchemas> = {
  [Name in keyof Events & string]: Message<output<Events[Name]>> & { readonly eventName: Name }
}[keyof Events & string]

export interface CollectScope {
  /** The id of the entity that the event is about. An event that names none has its own id here. */
  readonly sourceId: string
}

export interface TranslateScope {
  readonly capabilities: Capabilities
  /** Reads current data, with no row scope. */
  readonly query: QueryService
  readonly log: ILoggerPort
  /** The same on every attempt at this item, in every process. Hand it to the service, so that it can tell a repeat. */
  readonly idempotencyKey: string
  /** Aborts when the call times out, its process stops, or another process takes the item over. */
  readonly signal: AbortSignal
  /** From 1. */
  readonly attempt: number
}

export interface ExhaustedScope extends Pick<TranslateScope, 'capabilities' | 'query' | 'log'> {
  readonly lastError: string
}

export interface KeyedConcurrency<Item> {
  /** Items with one key, such as a customer's id, share the limit. */
  key(item: Item, id: string): string
  readonly limit: number
}

/** At most `limit` calls start in any `periodMs`, across all processes. */
export interface RateLimit {
  readonly limit: number
  readonly periodMs: number
}

/** What a slice may hand back: nothing without a target, so that the compiler's message says what to add. */
export type CommandOf<Schema extends ZodType, Target> = [Target] extends [string]
  ? input<Schema>
  : { 'A slice that returns a command needs a targetName': never }

type Awaitable<Value> = Value | Promise<Value>

export interface SliceConfig<
  Events extends EventSchemas = EventSchemas,
  Item extends ZodType = ZodType,
  Command extends ZodType = ZodType,
  Target extends string | undefined = string | undefined,
> {
  /** Its identity. Items are stored under it, so a renamed slice starts with none. */
  readonly name: string
  /** Event names, each with a schema for the part of its data that `collect` needs. */
  readonly consumedEvents: Events
  /** Items are stored as JSON, and parsed again before each attempt. */
  readonly outboundItem: Item
  readonly inboundCommand?: Command
  /** The command that is run with what `translate` returns. Leave it out to fire and forget. */
  readonly targetName?: Target
  /** Modules or entities whose events count. The default is its own module, or all for a slice outside one. */
  readonly sourceNames?: readonly string[] | undefined
  /** The service's name in the event graph. */
  readonly externalSystem?: string | undefined
  /** The defining file, as `import.meta.url`. File discovery supplies it otherwise. */
  readonly moduleUrl?: string | undefined
  /** Retries after the first call. The default is 3. */
  readonly maxRetries?: number | undefined
  /** Seconds: the first retry delay, which then doubles, and the longest time between sweeps. The default is 60. */
  readonly heartbeatInterval?: number | undefined
  /** Fails a call that takes longer, and aborts its signal. The default is 30,000. */
  readonly timeoutMs?: number | undefined
  /** The most calls in flight across all processes, in all or for each key. */
  readonly concurrency?: number | KeyedConcurrency<output<Item>> | undefined
  readonly rateLimit?: RateLimit | undefined
  /** Turns an event into `[id, item]` pairs. An id that the slice has ever seen adds nothing. */
  collect(event: ConsumedEvent<Events>, scope: CollectScope): readonly (readonly [string, NoInfer<input<Item>>])[]
  /** Makes the outside call for one item. A throw is an `err`. */
  translate(id: string, item: output<Item>, scope: TranslateScope): Awaitable<Translation<Returned<Command, Target>>>
  /** Runs when the calls for an item are given up on. The item stays `abandoned`, whatever it returns. */
  onExhausted?(
    id: string,
    item: output<Item>,
    scope: ExhaustedScope,
    // biome-ignore lint/suspicious/noConfusingVoidType: it may return nothing
  ): Awaitable<Done | Commanded<Returned<Command, Target>> | void>
}

type Returned<Command extends ZodType, Target> = NoInfer<CommandOf<Command, Target>>

export interface SliceDefinition<
  Events extends EventSchemas = EventSchemas,
  Item extends ZodType = ZodType,
  Command extends ZodType = ZodType,
  Target extends string | undefined = string | undefined,
> extends Definition<'slice'>,
    SliceConfig<Events, Item, Command, Target> {
  readonly sourceNames: readonly string[]
  readonly maxRetries: number
  readonly heartbeatInterval: number
  readonly timeoutMs: number
}

/** A slice with its schemas' types forgotten, as the engine holds it. */
export type AnySlice = SliceDefinition<EventSchemas, ZodType, ZodType, string>
