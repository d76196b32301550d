import { setTimeout as delay } from 'node:timers/promises'
import { AppError, SYSTEM_CALLER } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { waitFor } from '@tessaline/dev-servers'
import { expect, it } from 'vitest'
import { command, eventsOf, gate, type TestBody } from '../_shop.ts'
import { useShop } from '../_suite.ts'
import { type Step, WaitTimeout } from '../index.ts'

const SOON = { answerWithinMs: 30_000 }
const signal = command('signal', ({ step }, { runId, name = 'go', data }) => step.signal(runId, name, data))

describeDatabases('waits and replay', (open) => {
  const shop = useShop(open)
  let deploys = 0
  /** Runs `before` up to its wait for `go`, and lets a process that has `after` take it from there. */
  async function deploy(before: TestBody, after: TestBody) {
    const name = `deployed-${++deploys}`
    const { runId } = await shop.unstarted([command(name, before)]).call(name, {}, SOON)
    const next = await shop.start([command(name, after), signal])
    await next.call('signal', { runId })
    const detail = await waitFor(async () => {
      const now = await next.runtime.operations.get(runId)
      return (now?.endedAt || now?.status === 'needs_attention') && now
    })
    return { ...next, runId, detail, view: await next.runtime.getRun(SYSTEM_CALLER, runId) }
  }

  it('shows its rows from the first commit, and its events only at the end', async () => {
    const app = await shop.start([
      signal,
      command('order', async ({ step }) => {
        await step.service.sales.createOrders({ id: 'held' })
        await step.emit('order.placed', { id: 'held' })
        const paid = await step.waitFor('go')
        await step.sleep('pause', 20)
        await step.service.sales.updateOrders({ id: 'held', status: 'paid' })
        return paid
      }),
    ])
    const { runId, status } = await app.call('order', {}, SOON)
    expect([status, (await shop.row('order', 'held')).status, await eventsOf(shop.database, runId)]).toEqual([
      'waiting',
      'new',
      [],
    ])
    expect(await app.call('signal', { runId, data: 5n })).toBe(true)
    await shop.reaches(app, runId, 'succeeded')
    expect(await app.runtime.getRun(SYSTEM_CALLER, runId)).toEqual({ status: 'succeeded', result: 5n })
    expect((await eventsOf(shop.database, runId)).map((each) => each.eventName)).toEqual([
      'order.created',
      'order.placed',
      'order.updated',
    ])
    expect([await app.call('signal', { runId }), await app.call('signal', { runId: 'nonsense' })]).toEqual([
      false,
      false,
    ])
    expect(
      await shop.select(
        'select from tessaline.run where id = $1 union all select from tessaline.journal where run_id = $1',
        runId,
      ),
    ).toEqual([])
  })

  it('keeps signals that come before their waits, in order', async () => {
    const sender = shop.unstarted([signal])
    const result = await shop.run(async ({ step, runId }) => {
      await step.action('ask', {
        async run() {
          for (const data of [1, 2]) await sender.call('signal', { runId, data })
        },
      })
      return [await step.waitFor('go'), await step.waitFor('go')]
    })
    expect(result).toEqual([1, 2])
  })

  it('ends waits beside an action in flight, and commits database steps one by one meanwhile', async () => {
    const sender = shop.unstarted([signal])
    const done = gate<string>()
    const result = await shop.run(({ step, runId }) =>
      Promise.all([
        step.action('long', { run: () => sender.call('signal', { runId, data: 'heard' }).then(() => done.opened) }),
        (async () => {
          await step.sleep('short', 10)
          const heard = await step.waitFor('go')
          await step.service.sales.createNotes({ id: 'beside' })
          done.open((await shop.row('note', 'beside')).id)
          return heard
        })(),
      ]),
    )
    expect(result).toEqual(['beside', 'heard'])
  })

  it('throws a time-out that a replay can catch again, and lets a wait lose a race', async () => {
    const result = await shop.run(async ({ step }) => {
      const caught = await step.waitFor('go', { timeoutMs: 10 }).catch((error) => error instanceof WaitTimeout)
      await Promise.race([step.waitFor('never'), step.sleep('limit', 10)])
      await delay(5)
      return caught
    })
    expect(result).toBe(true)
  })

  it('answers at the next commit after respond, and goes on', async () => {
    const slow = gate()
    const ending = await shop.attempt(async ({ step }) => {
      await step.respond(await step.service.sales.createOrders({ id: 'early' }))
      await step.action('slow', { run: () => slow.opened })
    })
    expect([ending.result.id, ending.status, (await shop.row('order', 'early')).id]).toEqual([
      'early',
      'running',
      'early',
    ])
    slow.open()
    await shop.reaches(ending, ending.runId, 'succeeded')
  })

  it('answers pending when an action outlasts the caller, and keeps the result', async () => {
    const slow = gate<string>()
    const ending = await shop.attempt(({ step }) => step.action('slow', { run: () => slow.opened }), {
      answerWithinMs: 20,
    })
    expect(ending.result).toMatchObject({ pending: true, status: 'running' })
    slow.open('late')
    await shop.reaches(ending, ending.runId, 'succeeded')
    expect((await ending.runtime.getRun(SYSTEM_CALLER, ending.runId)).result).toBe('late')
  })

  it('gives the same values and errors with and without a restart', async () => {
    class Receipt {
      total = 1
      print = () => {}
    }
    const seen: unknown[] = []
    const body: TestBody = async ({ step }) => {
      const odd = JSON.parse('{"__proto__": {"text": "\\u0000\\ud800"}}')
      const values = [
        await step.action('a', {
          run: () => ({
            at: new Date(5),
            big: 2n ** 70n,
            none: undefined,
            odd,
            bytes: Buffer.from('hi'),
            receipt: new Receipt(),
            map: new Map([[1, NaN]]),
          }),
        }),
        await step.action('b', { run: () => undefined }),
        await step.value('c', () => Math.random()),
        await step.service.catalog.create({ views: 1n }),
        await step
          .action('d', { run: () => Promise.reject(new AppError('CONFLICT', 'No')) })
          .catch((error) => [error instanceof AppError, error.code]),
      ]
      seen.push(structuredClone(values), Buffer.isBuffer(values[0].bytes))
      values[3].title = 'changed by the body'
      await step.waitFor('go')
    }
    expect((await deploy(body, body)).detail.status).toBe('succeeded')
    expect(seen.slice(2)).toStrictEqual(seen.slice(0, 2))
    expect(seen[0]).toMatchObject([
      { at: new Date(5), big: 2n ** 70n },
      undefined,
      expect.any(Number),
      { views: 1n },
      [true, 'CONFLICT'],
    ])
  })

  it('keeps every part of the scope through a spread', async () => {
    const parts = await shop.run(async (scope) => Object.keys({ ...scope }).sort())
    expect(parts).toEqual(['auth', 'capabilities', 'headers', 'log', 'runId', 'step'])
  })

  it('shows the body one form of an error on every pass, and the caller the original', async () => {
    class Declined extends Error {
      code = 'card_declined'
    }
    const thrown = new Declined('No')
    const seen: unknown[] = []
    const decline = (step: Step) => step.action('charge', { run: () => Promise.reject(thrown) })
    const { error } = await shop.attempt(async ({ step }) => {
      await decline(step).catch((caught) => seen.push([caught instanceof Declined, caught.name, caught.code]))
      await step.sleep('restart', 50)
      await decline(step)
    })
    expect(new Set(seen.map(String))).toEqual(new Set(['false,Declined,card_declined']))
    expect([seen.length > 1, error === thrown]).toEqual([true, true])
  })

  it('leaves nothing of a nested call that failed and was caught, also through a replay', async () => {
    const half = command('half', async ({ step }, id) => {
      await step.service.catalog.createTags({ id })
      await step.emit('tag.announced', { id })
      if (id !== 'whole') throw new AppError('CONFLICT', id)
      return id
    })
    const { result, events } = await shop.attempt(
      async ({ step }) => {
        const tried = (id: string) => step.command.half(id).catch((error: Error) => `no ${error.message}`)
        const endings = await Promise.all([tried('half-1'), tried('whole')])
        await step.sleep('restart', 50)
        endings.push(await tried('half-2'))
        await step.sleep('restart', 50)
        return endings
      },
      { with: [half] },
    )
    expect(result).toEqual(['no half-1', 'whole', 'no half-2'])
    expect(events.map((each) => each.metadata.sourceId)).toEqual(['whole', 'whole'])
    expect(await shop.select(`select id from tag where id ~ '^(half|whole)'`)).toEqual([{ id: 'whole' }])
  })

  it('replays nested parallel branches to the same result over 50 seeds', async () => {
    const traces = new Map<number, string[]>()
    const tangle = command('tangle', async ({ step }, seed: number) => {
      const trace: string[] = []
      const branch = async (path: string): Promise<void> => {
        const roll = [...path].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0) * seed) % 1009, seed)
        const given =
          roll % 4 === 0
            ? (await step.service.catalog.createTags({ label: path })).label
            : roll % 4 === 1
              ? await step.value('same', () => path)
              : await step.action('same', { run: () => delay(roll % 7, path) })
        trace.push(`${path}=${given}`)
        if (path.length < 3) await Promise.all([branch(`${path}a`), branch(`${path}b`)])
      }
      await Promise.all([branch('x'), branch('y')])
      // An attempt that meets a conflict is rolled back and may go another way, so only committed ones are compared.
      await step.action('commit', { run: () => {} })
      traces.set(seed, [...(traces.get(seed) ?? []), trace.join()])
      await step.sleep('restart', 400)
      return trace
    })
    const { call } = await shop.start([tangle])
    const results = await Promise.all(Array.from({ length: 50 }, (_, seed) => call('tangle', seed + 1)))
    for (const trace of results) expect(trace.filter((item: string) => /^(\w+)=\1$/.test(item))).toHaveLength(14)
    for (const runs of traces.values()) expect([runs.length > 1, new Set(runs).size]).toEqual([true, 1])
    expect(new Set(results.map(String)).size).toBeGreaterThan(5)
  })

  const act = (step: Step, name: string) => step.action(name, { run: () => name })
  const tag = async (step: Step, label: string) => (await step.service.catalog.createTags({ label })).label
  const steps =
    (...calls: [typeof act, string][]): TestBody =>
    async ({ step }) => {
      const results = []
      for (const [call, name] of calls) results.push(await call(step, name))
      await step.waitFor('go')
      return results
    }
  it.each<[string, TestBody, TestBody]>([
    ['adds a step before', steps([act, 'a']), steps([act, 'new'], [act, 'a'])],
    ['renames a step', steps([act, 'a']), steps([act, 'b'])],
    ['removes a step', steps([act, 'a'], [act, 'b']), steps([act, 'b'])],
    ['reorders steps', steps([act, 'a'], [act, 'b']), steps([act, 'b'], [act, 'a'])],
    ['reorders two creates', steps([tag, 'a'], [tag, 'b']), steps([tag, 'b'], [tag, 'a'])],
    ['adds a create before another', steps([tag, 'a']), steps([tag, 'new'], [tag, 'a'])],
    ['ends early', steps([act, 'a']), async () => 'early'],
  ])('parks a run after a deploy that %s', async (_title, before, after) => {
    const settings = { idleMs: 100 }
    const name = `parked-${++deploys}`
    const { runId } = await shop.unstarted([command(name, before)]).call(name, {}, SOON)
    const next = await shop.start([command(name, after), signal], { settings })
    await next.call('signal', { runId })
    expect((await shop.reaches(next, runId, 'needs_attention')).problems[0]).toMatch(/no longer matches/)
    await next.runtime.stop()
    const rolledBack = await shop.start([command(name, before)])
    await rolledBack.runtime.operations.retry({ name })
    await shop.reaches(rolledBack, runId, 'succeeded')
  })

  it('finishes after a deploy that adds steps later on, or changes what a step was given', async () => {
    const { view } = await deploy(steps([tag, 'old']), async (scope) => [
      await steps([tag, 'new'])(scope, {}),
      await act(scope.step, 'added'),
    ])
    expect(view).toEqual({ status: 'succeeded', result: [['old'], 'added'] })
  })

  it('leaves alone the runs of a command that it lacks', async () => {
    const { runId } = await shop
      .unstarted([command('elsewhere', ({ step }) => step.sleep('nap', 1).then(() => step.waitFor('go')))])
      .call('elsewhere', {}, SOON)
    const other = await shop.start([signal])
    await other.call('signal', { runId })
    await other.runtime.settle()
    expect(await shop.select('select fence, state from tessaline.run where id = $1', runId)).toEqual([
      { fence: null, state: 'pending' },
    ])
  })

  it.each<[string, TestBody, RegExp]>([
    [
      'is not awaited',
      async ({ step }) => void step.service.sales.createNotes({ id: 'misused' }),
      /createNotes" was not awaited. Put await/,
    ],
    [
      'is not awaited, and fails',
      async ({ step }) => [void step.service.sales.deleteNotes('x'), await step.value('v', () => 1)],
      /deleteNotes" was not awaited/,
    ],
    ['is in forEach', async ({ step }) => [1].forEach(async () => void (await act(step, 'mail'))), /not forEach/],
    [
      'is inside an action',
      ({ step }) => step.action('outer', { run: () => step.service.sales.createNotes({}) }),
      /inside another step/,
    ],
    [
      'follows a slow outside call',
      async ({ step }) => [await step.service.sales.createNotes({ id: 'misused' }), await delay(300)],
      /outside calls in step.action/,
    ],
    [
      'holds SQL open for an outside call',
      ({ step }) => step.sql('slow', { run: () => delay(300) }),
      /outside calls in step.action/,
    ],
  ])('says what to do when a step %s', async (_title, body, message) => {
    const { error } = await shop.attempt(body, { settings: { idleMs: 50 } })
    expect(error.message).toMatch(message)
    expect(await shop.row('note', 'misused')).toBeUndefined()
  })

  it('hands a run over when it stops in the middle of an action', async () => {
    const entered = gate<AbortSignal>()
    const first = await shop.start([
      command('handed', ({ step }) =>
        step.action('a', { run: ({ signal }) => new Promise(() => entered.open(signal)) }),
      ),
    ])
    const { runId } = await first.call('handed', {}, { answerWithinMs: 1 })
    const aborted = await entered.opened
    await first.runtime.stop({ graceMs: 10 })
    expect(aborted.aborted).toBe(true)
    await shop.reaches(await shop.start([command('handed', ({ step }) => act(step, 'a'))]), runId, 'succeeded')
  })
})
