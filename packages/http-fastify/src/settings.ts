import { DEFAULT_GRAPH_LIMITS, DefinitionError, type HttpLimits, type LiveSettings } from '@tessaline/core'

const MIB = 1024 * 1024

export const DEFAULT_HTTP_LIMITS: HttpLimits = {
  ...DEFAULT_GRAPH_LIMITS,
  bodyBytes: MIB,
  jsonDepth: 64,
  answerWithinMs: 30_000,
  concurrentRequests: 2048,
  bufferedBytes: 64 * MIB,
  closeGraceMs: 10_000,
}

export const DEFAULT_LIVE_SETTINGS: LiveSettings = {
  subscriptionsPerConnection: 100,
  subscriptions: 10_000,
  concurrency: 16,
  coalesceMs: 50,
  bufferBytes: MIB,
  heartbeatMs: 15_000,
  lifetimeMs: 15 * 60_000,
}

/** Lays the given numbers over the defaults. A misspelt or unusable one stops the boot, since it would guard nothing. */
export function withDefaults<Settings extends object>(
  section: string,
  defaults: Settings,
  given: Partial<Settings> = {},
): Settings {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined)
  for (const [name, value] of entries) {
    if (!Object.hasOwn(defaults, name)) {
      throw new DefinitionError(`http.${section}.${name} is not a setting`, {
        fix: `use one of ${Object.keys(defaults).join(', ')}`,
      })
    }
    if (typeof value !== 'number' || !Number.isSafeInteger(value) || value < 0) {
      throw new DefinitionError(`http.${section}.${name} is ${String(value)}`, {
        fix: 'give a whole number, 0 or more',
      })
    }
  }
  return { ...defaults, ...Object.fromEntries(entries) }
}
