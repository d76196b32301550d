import { postgresAvailable, redisAvailable } from '@tessaline/dev-servers'
import { describe, expect, it } from 'vitest'
import { runTrial } from './trial.ts'

describe.skipIf(!postgresAvailable || !redisAvailable)('the fault trial', () => {
  it('finds every guarantee kept after one fault of each kind', async () => {
    const { violations, counts } = await runTrial({
      seed: 1,
      checkouts: 140,
      faults: 7,
      transport: 'bullmq',
      leaseMs: 4000,
      settleMs: 120_000,
    })
    expect(Object.values(violations).flat()).toEqual([])
    expect(counts).toMatchObject({ checkouts: 140, faults: 7 })
    for (const name of ['commitsCut', 'retries', 'orders', 'refunds', 'events', 'items', 'rowsRead'] as const) {
      expect(counts[name], name).toBeGreaterThan(0)
    }
  }, 360_000)

  it('notices a breach of each guarantee', async () => {
    const signs = {
      stock: /received, but/,
      money: /was kept, but its order is gone/,
      runs: /of checkout has not ended/,
      acknowledged: /was acknowledged, but its order .* is not there/,
      events: /of receive-stock succeeded, but has no events/,
      outbound: /geocode-address has no item/,
      privacy: /of another/,
    }
    const breaches = Object.keys(signs) as (keyof typeof signs)[]
    const { violations } = await runTrial({
      seed: 1,
      checkouts: 40,
      faults: 0,
      transport: 'outbox',
      leaseMs: 15_000,
      settleMs: 4000,
      breaches,
    })
    for (const name of breaches) expect(violations[name], name).toContainEqual(expect.stringMatching(signs[name]))
  }, 240_000)
})
