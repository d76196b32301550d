import { DefinitionError, isSchema } from '@tessaline/core'
import type { ZodType } from 'zod'
import type { EventSchemas, SliceConfig, SliceDefinition } from './slice-definition.ts'

/** Turns events into tracked calls to an outside service. Each item is retried until it succeeds or is abandoned. */
export function defineOutboundTranslation<
  Events extends EventSchemas,
  Item extends ZodType,
  Command extends ZodType = ZodType<object, object>,
  Target extends string | undefined = undefined,
>(config: SliceConfig<Events, Item, Command, Target>): SliceDefinition<Events, Item, Command, Target> {
  checkConfig({ ...config })
  return {
    ...config,
    kind: 'slice',
    origin: { file: config.moduleUrl },
    sourceNames: config.sourceNames ?? [],
    maxRetries: config.maxRetries ?? 3,
    heartbeatInterval: config.heartbeatInterval ?? 60,
    timeoutMs: config.timeoutMs ?? 30_000,
  }
}

type Check = (value: unknown) => boolean

const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value)
const isText: Check = (value) => typeof value === 'string' && value.trim() !== ''
const isFunction: Check = (value) => typeof value === 'function'
const isPositive: Check = (value) => Number.isFinite(value) && Number(value) > 0
const isCount: Check = (value) => Number.isInteger(value) && Number(value) > 0
const shaped =
  (checks: Record<string, Check>): Check =>
  (value) =>
    Object.entries(checks).every(([key, check]) => check(Object(value)[key]))
const isEventMap: Check = (value) => {
  const entries = Array.isArray(value) ? [] : Object.entries(Object(value))
  return entries.length > 0 && entries.every(([name, schema]) => isText(name) && isSchema(schema))
}

/** Each option, what it must be, and an example. */
const OPTIONS: Record<keyof SliceConfig, readonly [Check, string, string]> = {
  name: [isText, 'text', "'book-courier'"],
  consumedEvents: [isEventMap, 'at least one event name with a Zod schema', "{ 'order.placed': z.object({}) }"],
  outboundItem: [isSchema, 'a Zod schema', 'z.object({ orderId: z.string() })'],
  inboundCommand: [optional(isSchema), 'a Zod schema', 'z.object({ tracking: z.string() })'],
  targetName: [optional(isText), "a command's name", "'record-tracking'"],
  sourceNames: [optional((value) => Array.isArray(value) && value.every(isText)), 'a list of names', "['sales']"],
  externalSystem: [optional(isText), 'text', "'Courier'"],
  moduleUrl: [optional(isText), 'text', 'import.meta.url'],
  maxRetries: [optional((value) => value === 0 || isCount(value)), 'a whole number from 0', '3'],
  heartbeatInterval: [optional(isPositive), 'a number of seconds above 0', '60'],
  timeoutMs: [optional(isPositive), 'a number above 0', '30_000'],
  concurrency: [
    optional((value) => isCount(value) || shaped({ key: isFunction, limit: isCount })(value)),
    'a whole number from 1, or a key function and a limit',
    '{ key: (item) => item.customerId, limit: 2 }',
  ],
  rateLimit: [
    optional(shaped({ limit: isCount, periodMs: isPositive })),
    'a whole limit from 1 and a period',
    '{ limit: 10, periodMs: 1000 }',
  ],
  collect: [isFunction, 'a function', '(event, { sourceId }) => [[sourceId, { ... }]]'],
  translate: [isFunction, 'a function', 'async (id, item) => ok()'],
  onExhausted: [optional(isFunction), 'a function', '(id, item, { lastError }) => { ... }'],
}

function checkConfig(config: Record<string, unknown>): void {
  const subject = isText(config.name) ? `Slice "${config.name}"` : 'A slice'
  for (const [option, [check, expected, example]] of Object.entries(OPTIONS)) {
    if (check(config[option])) continue
    throw new DefinitionError(`${subject} needs its ${option} to be ${expected}`, {
      fix: `write ${option}: ${example}`,
    })
  }
  const stray = Object.keys(config).find((option) => !(option in OPTIONS))
  if (stray) {
    throw new DefinitionError(`${subject} has the unknown option "${stray}"`, {
      fix: `use one of ${Object.keys(OPTIONS).join(', ')}`,
    })
  }
}
