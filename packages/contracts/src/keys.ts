/** Keys that stores tend to confuse, cut or refuse. No two are the same key. */
export const AWKWARD_KEYS = [
  '123',
  'order:1',
  'Order:1',
  'order:1 ',
  '📦',
  "it's \\ 100% *",
  'nul\0a',
  'nul\0b',
  `${'k'.repeat(5000)}a`,
  `${'k'.repeat(5000)}b`,
]

/** Tests may share a store, so each works under keys of its own. */
export function freshKey(): string {
  return crypto.randomUUID()
}

/** Outlasts any test, and does not fit in 32 bits. */
export const LONG_TTL = 40 * 24 * 3_600_000
export const BRIEF_TTL = 30
export const PATIENCE = { timeout: 10_000, interval: 10 }
