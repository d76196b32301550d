import { AssertionError, deepStrictEqual } from 'node:assert'
import { inspect } from 'node:util'
import { memoryLogger } from '@tessaline/adapter-memory'
import { guardCapabilities, type MessageMetadata, newId, notProvided, toWireJson } from '@tessaline/core'
import {
  type AnySlice,
  collectItems,
  type EventSchemas,
  type Rehearsal,
  rehearseItem,
  type SliceDefinition,
  type TranslateScope,
  type Translation,
} from '@tessaline/outbound-translation'
import type { input, output, ZodType } from 'zod'

/** Each check rejects with an `AssertionError` unless it holds, so await it. */
export interface CollectChecks<Item> {
  /** In order. As on the real list, an id that comes again adds nothing. */
  thenTodos(expected: readonly (readonly [id: string, item: Item])[]): Promise<void>
  /** The event fails its schema, or `collect` throws. */
  thenFails(message?: string | RegExp): Promise<void>
}

export interface TranslateChecks<Command> {
  thenCommand(targetId: string, command: Command): Promise<void>
  /** The item is completed, and nothing comes back. */
  thenNoCommand(): Promise<void>
  thenRetry(message?: string | RegExp): Promise<void>
  /** The failure is permanent, or it was the last attempt. */
  thenAbandoned(message?: string | RegExp): Promise<void>
}

/** What is left out gets a default: the first attempt, no capabilities, and a `query` that throws. */
export interface TranslateGiven extends Partial<Omit<TranslateScope, 'capabilities'>> {
  readonly capabilities?: object
}

export interface GivenEvents<Events extends EventSchemas, Item> {
  givenEvent<Name extends keyof Events & string>(
    name: Name,
    data: input<Events[Name]>,
    metadata?: Partial<MessageMetadata>,
  ): GivenEvents<Events, Item> & { whenCollect(): CollectChecks<Item> }
}

export interface GivenTodo<Item, Command> {
  whenTranslate(given?: TranslateGiven): TranslateChecks<Command>
  /** Puts this answer, or function, in the place of `translate`. */
  whenTranslateMocked(
    mock: Translation<Command> | ((id: string, item: Item) => Translation<Command> | Promise<Translation<Command>>),
    given?: TranslateGiven,
  ): TranslateChecks<Command>
}

export interface GivenSlice<Events extends EventSchemas, Item extends ZodType, Command extends ZodType>
  extends GivenEvents<Events, output<Item>> {
  givenTodo(id: string, item: input<Item>): GivenTodo<output<Item>, input<Command> | output<Command>>
}

/** Tests one slice by the engine's own rules, with no database. Only `sourceNames` is not applied. */
export function givenSlice<
  Events extends EventSchemas,
  Item extends ZodType,
  Command extends ZodType,
  Target extends string | undefined,
>(definition: SliceDefinition<Events, Item, Command, Target>): GivenSlice<Events, Item, Command> {
  const slice = definition as unknown as AnySlice
  return {
    ...givenEvents(slice, async () => new Map()),
    givenTodo: (id, item) => ({
      whenTranslate: (given) => translateChecks(slice, id, item, given),
      whenTranslateMocked(mock, given) {
        const translate = (typeof mock === 'function' ? mock : () => mock) as AnySlice['translate']
        return translateChecks({ ...slice, translate }, id, item, given)
      },
    }),
  }
}

function givenEvents(
  slice: AnySlice,
  earlier: () => Promise<Map<string, unknown>>,
): GivenEvents<EventSchemas, unknown> {
  return {
    givenEvent(eventName, given, overrides) {
      const data = JSON.parse(toWireJson(given))
      const source = eventName.replace(/\..*/, '')
      const metadata = { id: newId(), timestamp: Date.now(), source, sourceId: data?.id?.toString(), ...overrides }
      async function collect(): Promise<Map<string, unknown>> {
        const todos = await earlier()
        for (const { id, item } of await collectItems(slice, { eventName, data, metadata })) {
          if (!todos.has(id)) todos.set(id, item)
        }
        return todos
      }
      const checks: CollectChecks<unknown> = {
        thenTodos: async (expected) => deepStrictEqual([...(await collect())], expected),
        thenFails: (message) =>
          collect().then(
            (todos) => fail(`Expected collect to fail, but it gave ${inspect([...todos], { depth: 6 })}`),
            (error: unknown) => checkMessage(String(error), message),
          ),
      }
      return { ...givenEvents(slice, collect), whenCollect: () => checks }
    },
  }
}

function translateChecks(slice: AnySlice, id: string, item: unknown, given?: TranslateGiven): TranslateChecks<unknown> {
  const rehearsal = rehearseItem(slice, id, item, {
    query: notProvided('query', 'pass one: whenTranslate({ query: app.query })'),
    log: memoryLogger(),
    idempotencyKey: newId(),
    signal: new AbortController().signal,
    attempt: 1,
    ...given,
    capabilities: guardCapabilities(given?.capabilities ?? {}),
  })
  async function ending<Next extends Rehearsal['next']>(next: Next) {
    const actual = await rehearsal
    if (actual.next !== next) fail(`Expected "${next}" after translate, but got ${inspect(actual, { depth: 6 })}`)
    return actual as Extract<Rehearsal, { next: Next }>
  }
  return {
    async thenCommand(targetId, command) {
      deepStrictEqual((await ending('command')).input, { ...Object(command), id: targetId })
    },
    thenNoCommand: async () => void (await ending('complete')),
    thenRetry: async (message) => checkMessage((await ending('retry')).message, message),
    thenAbandoned: async (message) => checkMessage((await ending('abandon')).message, message),
  }
}

function checkMessage(actual: string, expected: string | RegExp = ''): void {
  const matches = typeof expected === 'string' ? actual.includes(expected) : expected.test(actual)
  if (!matches) fail(`Expected a failure that says ${inspect(expected)}, but it said ${inspect(actual)}`)
}

function fail(message: string): never {
  throw new AssertionError({ message })
}
