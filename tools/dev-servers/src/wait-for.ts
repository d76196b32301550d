import { setTimeout } from 'node:timers/promises'

type Truthy<Value> = Exclude<Value, false | null | undefined>

/** Tries until `check` gives a truthy value, and gives it. A throw counts as not yet. */
export async function waitFor<Value>(
  check: () => Value | Promise<Value>,
  { timeoutMs = 20_000, intervalMs = 20 } = {},
): Promise<Truthy<Value>> {
  const deadline = Date.now() + timeoutMs
  let cause: unknown
  do {
    try {
      const value = await check()
      if (value) return value as Truthy<Value>
    } catch (error) {
      cause = error
    }
    await setTimeout(intervalMs)
  } while (Date.now() < deadline)
  throw new Error(`Still not true after ${timeoutMs} ms: ${check}`, { cause })
}
