import type { Cause, DeliveryStatus, HandlerScope, Message } from '@tessaline/core'
import { describeDatabases, describePostgres } from '@tessaline/dev-databases'
import { waitFor } from '@tessaline/dev-servers'
import { expect, test } from 'vitest'
import { gate, range, useBuses } from './_bus.ts'
import { createMessage, defineSubscriber, makeIdempotent, type SubscriberOptions } from './index.ts'

function recorder(name: string, options: Partial<SubscriberOptions> = {}) {
  const seen: unknown[] = []
  return { seen, ...defineSubscriber({ name, event: 'a', handler: ({ data }) => seen.push(data), ...options }) }
}

describeDatabases('the event bus', (open) => {
  const { create, start, sql, database, logger } = useBuses(open)

  test('an event exists only if its transaction commits', async () => {
    const both = recorder('both', { event: ['a', 'b'] })
    const bus = await start([both])
    const undone = database().begin()
    await undone.batch(bus.append([createMessage('a', 'undone')]).statements)
    await undone.rollback()
    const write = bus.append([createMessage('a', 1), createMessage('unheard', 2), createMessage('b', 3)])
    write.committed(await database().begin({ isolation: 'serializable' }).commit(write.statements))
    await bus.settle()
    expect(both.seen).toEqual([1, 3])
    expect((await bus.operations.listEvents()).rows.map(({ data }) => data)).toEqual([3, 2, 1])
  })

  test('data arrives in its JSON form, and what has none is refused', async () => {
    const one = recorder('one')
    const bus = await start([one])
    const text = 'a\0b\n"\\ \ud800 📦'
    await bus.publish(createMessage('a', { at: new Date(0), big: 2n ** 70n, text, gone: undefined }))
    await bus.settle()
    expect(one.seen).toStrictEqual([{ at: '1970-01-01T00:00:00.000Z', big: String(2n ** 70n), text }])
    const loop: unknown[] = []
    loop.push(loop)
    expect(() => bus.append([createMessage('a', loop)])).toThrow('The data of a is not JSON')
    expect(() => bus.append([createMessage('a\0', 1)])).toThrow(`An event's name must be`)
    expect(() => bus.append([createMessage('a', 'x'.repeat(2 ** 20))])).toThrow('the most is 1048576')
  })

  test('only the subscriber that throws is retried, and a slow one holds up no other', async () => {
    const attempts: number[] = []
    const causes: Cause[] = []
    const fine = recorder('fine')
    const slow = recorder('slow', { handler: () => new Promise(() => {}) })
    const broken = recorder('broken', {
      event: 'b',
      retries: 2,
      handler(_event, { attempt, ...rest }) {
        rest.log.info('trying')
        if (attempts.push(attempt) <= 3) throw new Error('no\0')
      },
    })
    const witness = recorder('witness', { event: 'b' })
    const scope = (cause: Cause, log: HandlerScope['log']) => (causes.push(cause) && { log }) as HandlerScope
    const bus = await start([fine, slow, broken, witness], { scope })
    await bus.publish([...range(200).map((n) => createMessage('a', n)), createMessage('b', 0)])
    const dead = await waitFor(async () => (await bus.operations.list({ status: 'dead' })).rows[0])
    expect(dead).toMatchObject({ subscriber: 'broken', failures: 3, error: 'no\uFFFD', event: { data: 0 } })
    expect(await bus.operations.redrive(dead.id)).toBe(1)
    await waitFor(async () => (await bus.operations.get(dead.id))?.status === 'done' && fine.seen.length === 200)
    expect([attempts, witness.seen]).toEqual([[1, 2, 3, 1], [0]])
    const cause = { kind: 'delivery', name: 'broken', id: dead.causeId, eventId: dead.event.metadata.id, depth: 0 }
    expect(causes).toEqual(Array(4).fill(cause))
    expect(JSON.stringify(logger.lines.filter(({ level }) => level === 'error'))).toContain(cause.eventId)
  })

  test('an old process feeds a new subscriber and leaves its work alone, as it does a new event of its own', async () => {
    const [before, after] = [recorder('mailer'), recorder('mailer', { event: ['a', 'b'] })]
    const added = recorder('added')
    const old = await start([before])
    const fresh = create([after, added])
    await fresh.register()
    await old.register()
    await old.publish([createMessage('a', 1), createMessage('b', 2)])
    await old.settle()
    expect(before.seen).toEqual([1])
    expect((await old.operations.list({ status: 'pending' })).rows).toMatchObject([{ failures: 0 }, { failures: 0 }])
    await old.stop()
    await fresh.start()
    await waitFor(() => added.seen.length + after.seen.length === 2)
    expect([added.seen, after.seen]).toEqual([[1], [2]])
  })

  test('an event that no process lists any more ends its subscription', async () => {
    await create([recorder('mailer', { event: ['a', 'b'] })]).register()
    await sql(`update tessaline.subscription set seen_at = now() - interval '1 hour'`)
    const mailer = recorder('mailer')
    const bus = await start([mailer])
    await bus.publish(createMessage('b', 1))
    await bus.settle()
    expect(mailer.seen).toEqual([])
    expect(await bus.operations.listSubscribers()).toMatchObject([{ events: ['a'], pending: 0, dead: 0 }])
  })

  test('deliveries for a removed subscriber stay visible until it is unsubscribed and they are discarded', async () => {
    await create([recorder('gone')]).register()
    const { operations, ...bus } = await start([recorder('kept', { event: 'b' })])
    await bus.publish(range(20).map(() => createMessage('a', 1)))
    await bus.settle()
    expect((await operations.listSubscribers())[0]).toMatchObject({ name: 'gone', isDefined: false, pending: 20 })
    await expect(operations.unsubscribe('kept')).rejects.toMatchObject({ code: 'CONFLICT' })
    expect(await operations.unsubscribe('gone')).toBe(true)
    await bus.publish(createMessage('a', 2))
    expect((await operations.list({ subscriber: 'gone' })).rows).toMatchObject(
      Array(20).fill({ status: 'dead', event: { data: 1 } }),
    )
    expect(await operations.discard({ subscriber: 'gone' })).toBe(20)
    expect(await operations.listSubscribers()).toMatchObject([{ name: 'kept' }])
  })

  test('a chain that feeds itself is stopped and reported', async () => {
    const feed = ({ metadata: { depth = 0 } }: Message) => bus.publish(createMessage('a', 0, { depth: depth + 1 }))
    const bus = await start([recorder('loop', { handler: feed })], { settings: { maxDepth: 5 } })
    await bus.publish(createMessage('a', 0))
    await bus.settle()
    const { rows } = await bus.operations.list()
    expect(rows.map(({ status }) => status)).toEqual(['dead', 'done', 'done', 'done', 'done', 'done'])
    expect(rows[0]?.error).toContain('Stopped a chain of 5 events')
  })

  test('deliveries that were made to be ordered still run once their subscriber has dropped its orderBy', async () => {
    const earlier = create([recorder('one', { orderBy: 'id', concurrency: 2 })])
    await earlier.register()
    await earlier.publish(range(3).map((n) => createMessage('a', n)))
    const one = recorder('one', { concurrency: 2 })
    const bus = await start([one])
    await bus.publish(createMessage('a', 4))
    await bus.settle()
    expect(one.seen.sort()).toEqual([1, 2, 3, 4])
  })

  test('an orderBy that throws fails that delivery alone', async () => {
    const ordered = recorder('ordered', { retries: 0, orderBy: ({ data }) => (data as { id: string }).id })
    const bus = await start([ordered])
    await bus.publish([createMessage('a', null), createMessage('a', { id: 'x' })])
    await bus.settle()
    expect(ordered.seen).toEqual([{ id: 'x' }])
    expect((await bus.operations.backlog()).needsAttention).toBe(1)
  })

  test('20 concurrent deliveries with one key run once for each subscriber, and a failure is not done', async () => {
    const calls: string[] = []
    const once = (name: string) =>
      recorder(name, {
        handler: makeIdempotent(
          async () => {
            await sql('select 1')
            if (calls.push(name) === 1) throw new Error('first try')
          },
          { keyFn: () => '📦:'.repeat(2000) },
        ),
      })
    const bus = await start([once('x'), once('y')])
    await bus.publish(range(20).map((n) => createMessage('a', n)))
    await waitFor(async () => (await bus.operations.list({ status: 'done' })).rows.length === 40)
    expect(calls.slice(1).sort()).toEqual(['x', 'y'])
    expect((await bus.operations.list()).rows.filter(({ failures }) => failures > 0)).toHaveLength(1)
  })

  test('events are found by name, run and id, page by page, with their deliveries', async () => {
    const { operations, publish } = await start([recorder('x'), recorder('y')])
    const messages = range(300).map((n) => createMessage(n % 3 ? 'b' : 'a', n, { runId: `run-${Math.ceil(n / 7)}` }))
    await publish(messages)
    const paged: unknown[] = []
    let cursor: string | undefined
    do {
      const page = await operations.listEvents({ name: 'a', limit: 7, cursor })
      paged.push(...page.rows.map(({ data }) => data))
      cursor = page.nextCursor
    } while (cursor)
    expect(paged).toEqual(range(100).map((n) => 303 - 3 * n))
    expect((await operations.listEvents({ runId: 'run-2', name: 'a' })).rows.map(({ data }) => data)).toEqual([12, 9])
    const { id } = (messages[11] as Message).metadata
    expect(await operations.getEvent(id)).toEqual(messages[11])
    const { rows } = await operations.list({ eventId: id })
    expect(rows.map(({ subscriber, event }) => `${subscriber} ${event.data}`).sort()).toEqual(['x 12', 'y 12'])
    expect([await operations.getEvent('\0'), await operations.get('1e3')]).toEqual([undefined, undefined])
    await expect(operations.list({ cursor: 'x' })).rejects.toMatchObject({ code: 'INVALID_DATA' })
    await expect(operations.redrive({ name: 'x' } as never)).rejects.toMatchObject({ code: 'INVALID_DATA' })
  })

  test('of many events emitted together, each has its own outcome, id and place in the lists', async () => {
    const hung = gate()
    const calls: unknown[] = []
    const bulk = recorder('bulk', {
      retries: 0,
      async handler({ data }) {
        calls.push(data)
        if (data === 20) await hung.opened
        if (data === 30 || data === 590) throw new Error('no')
      },
    })
    const { operations, ...bus } = create([bulk])
    await bus.register()
    const messages = range(600).map((n) => createMessage(n % 100 === 99 ? 'other' : 'a', n))
    await bus.publish(messages)
    async function listed(status?: DeliveryStatus) {
      const all: [string, unknown][] = []
      for (let page = await operations.list({ status, limit: 37 }); ; ) {
        all.push(...page.rows.map(({ id, event }): [string, unknown] => [id, event.data]))
        if (!page.nextCursor) return all
        page = await operations.list({ status, limit: 37, cursor: page.nextCursor })
      }
    }
    const before = await listed('pending')
    expect(before.map(([, n]) => n)).toEqual(
      range(600)
        .filter((n) => n % 100 !== 99)
        .reverse(),
    )
    expect((await operations.backlog()).waiting).toBe(594)
    await bus.start()
    await waitFor(async () => (await operations.backlog()).waiting === 1)
    expect((await operations.list({ status: 'pending' })).rows).toMatchObject([
      { isRunning: true, event: { data: 20 } },
    ])
    hung.open()
    await bus.settle()
    expect([calls.length, new Set(calls).size]).toEqual([594, 594])
    expect(await listed()).toEqual(before)
    expect((await listed('dead')).map(([, n]) => n)).toEqual([590, 30])
    for (const n of [1, 30, 300]) {
      const { rows } = await operations.list({ eventId: messages[n - 1]?.metadata.id })
      expect(rows).toMatchObject([{ status: n === 30 ? 'dead' : 'done', event: { data: n } }])
      expect(await operations.get(rows[0]?.id as string)).toEqual(rows[0])
    }
    expect(await operations.discard({})).toBe(2)
    expect(await listed()).toHaveLength(592)
  })

  test('one commit feeds subscribers that want all, most or few of its events, in order or not', async () => {
    const all = recorder('all', { event: ['a', 'b'] })
    const [most, few, ordered] = [
      recorder('most'),
      recorder('few', { event: 'b' }),
      recorder('in-order', { orderBy: () => 1 }),
    ]
    const limited = recorder('limited', { concurrency: 1 })
    const bus = await start([all, most, few, ordered, limited])
    await bus.publish(range(30).map((n) => createMessage(n > 27 ? 'b' : 'a', n)))
    await bus.settle()
    expect([all, most, few, ordered, limited].map(({ seen }) => seen)).toEqual([
      range(30),
      range(27),
      [28, 29, 30],
      range(27),
      range(27),
    ])
  })

  test('a stop in the middle of many events hands back exactly those that are not done', async () => {
    const done: unknown[] = []
    const stalling = recorder('bulk', {
      handler: ({ data }) => (Number(data) > 30 ? new Promise(() => {}) : done.push(data)),
    })
    const first = await start([stalling])
    await first.publish(range(200).map((n) => createMessage('a', n)))
    await waitFor(() => done.length === 30)
    await first.stop({ graceMs: 0 })
    const next = recorder('bulk')
    await (await start([next])).settle()
    expect([...done, ...next.seen]).toEqual(range(200))
  })

  test('retention removes events and what succeeded, and keeps what is pending or dead', async () => {
    await create([recorder('absent')]).register()
    const first = await start([recorder('fine'), recorder('broken', { retries: 0, handler: () => Promise.reject(1) })])
    await first.publish(createMessage('a', 1))
    await first.settle()
    const { operations, settle } = await start([], { settings: { retentionMs: 0 } })
    await settle()
    expect((await operations.listEvents()).rows).toEqual([])
    const { rows } = await operations.list()
    expect(rows.map(({ status, event }) => `${status} ${event.data}`).sort()).toEqual(['dead 1', 'pending 1'])
  })
})

describePostgres('the event bus under concurrency', (open) => {
  const { create, start, database } = useBuses(open)

  test('an event that is written first and committed last arrives', async () => {
    const one = recorder('one')
    const bus = await start([one])
    const late = database().begin()
    await late.batch(bus.append([createMessage('a', 'late')]).statements)
    await bus.publish(createMessage('a', 'early'))
    await bus.settle()
    await late.commit()
    await waitFor(() => one.seen.length === 2)
    expect(one.seen).toEqual(['early', 'late'])
  })

  test('a process with no subscribers wakes a worker without its polling', async () => {
    const one = recorder('one')
    await (await start([one], { settings: { pollMs: 600_000 } })).settle()
    await create().publish(createMessage('a', 1))
    await waitFor(() => one.seen.length === 1)
  })

  test('each key keeps its order on four workers while one of them is retried, and the others keep moving', async () => {
    const keys = [123, 'order:1', '📦', 'k'.repeat(5000), 'nul\0']
    const seen = new Map(keys.map((key) => [key, [] as number[]]))
    const othersDone = gate()
    let isRetry = false
    const subscriber = defineSubscriber<{ key: string; n: number }>({
      name: 'ordered',
      event: 'a',
      orderBy: (event) => event.data.key,
      async handler({ data: { key, n } }) {
        if (key === 'order:1' && n === 7) {
          isRetry = !isRetry
          if (isRetry) throw new Error('once')
          await othersDone.opened
        }
        seen.get(key)?.push(n)
      },
    })
    await Promise.all(range(4).map(() => start([subscriber])))
    const emitter = create()
    for (const n of range(50)) await emitter.publish(keys.map((key) => createMessage('a', { key, n })))
    await waitFor(() => [...seen.values()].flat().length === 4 * 50 + 6)
    othersDone.open()
    await waitFor(() => [...seen.values()].flat().length === 5 * 50)
    expect([...seen.values()]).toEqual(keys.map(() => range(50)))
  })

  test('concurrency holds across workers', async () => {
    const crowds: number[] = []
    let running = 0
    const limited = recorder('limited', {
      concurrency: 2,
      async handler() {
        crowds.push(++running)
        await database().query({ text: 'select pg_sleep(0.005)' })
        running--
      },
    })
    const [bus] = await Promise.all(range(3).map(() => start([limited])))
    await bus?.publish(range(40).map((n) => createMessage('a', n)))
    await waitFor(() => crowds.length === 40)
    expect(Math.max(...crowds)).toBe(2)
  })

  test('an idle poll is one transaction, however many subscribers there are', async () => {
    let transactions = 0
    const counting = { ...database(), begin: () => (++transactions && database().begin()) as never }
    const subscribers = range(100).map((n) => recorder(`s${n}`))
    const bus = await start(subscribers, { database: counting, settings: { pollMs: 600_000 } })
    await bus.settle()
    transactions = 0
    await bus.settle()
    expect(transactions).toBe(1)
  })
})
