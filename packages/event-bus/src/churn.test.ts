import { setTimeout } from 'node:timers/promises'
import { describePostgres } from '@tessaline/dev-databases'
import { waitFor } from '@tessaline/dev-servers'
import { expect, test } from 'vitest'
import { range, useBuses } from './_bus.ts'
import { createMessage, defineSubscriber, type SubscriberOptions } from './index.ts'

describePostgres('the event bus while workers come and go', (open) => {
  const { create, start, sql } = useBuses(open)

  test('every event succeeds for every kind of subscriber, keys stay in order, and no lease is left', async () => {
    const handled = { plain: [] as number[], limited: [] as number[], ordered: [] as number[] }
    const subscriber = (name: keyof typeof handled, options?: Pick<SubscriberOptions, 'concurrency' | 'orderBy'>) =>
      defineSubscriber<number>({
        name,
        event: 'a',
        ...options,
        async handler({ data: n }, { attempt, signal }) {
          if (n % 37 === 0 && attempt < 3) throw new Error('not yet')
          if (n % 11 === 0) await setTimeout(n % 407 === 11 ? 300 : 2, undefined, { signal })
          handled[name].push(n)
        },
      })
    const definitions = [
      subscriber('plain'),
      subscriber('limited', { concurrency: 20 }),
      subscriber('ordered', { orderBy: ({ data }) => Number(data) % 50 }),
    ]
    const workers = await Promise.all(range(3).map(() => start(definitions)))
    const emitter = create()
    let count = 0
    for (const size of [1, 300, 15, 16, 2, 250, 251, 40, 7, 500, 17, 100]) {
      await emitter.publish(range(size).map(() => createMessage('a', ++count)))
      await workers.shift()?.stop({ graceMs: size % 2 ? 0 : 5 })
      workers.push(await start(definitions))
    }
    await waitFor(async () => (await sql('select from tessaline.delivery where finished_at is null')).length === 0)

    expect(
      await sql(`select from tessaline.delivery where state <> 'done' or fence is not null or lapses > 0`),
    ).toEqual([])
    for (const seen of Object.values(handled)) expect([...new Set(seen)].sort((a, b) => a - b)).toEqual(range(count))
    for (const key of range(50)) {
      const own = handled.ordered.filter((n) => n % 50 === key % 50)
      expect(own).toEqual(own.toSorted((a, b) => a - b))
    }
  })
})
