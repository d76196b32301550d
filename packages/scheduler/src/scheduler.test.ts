import type { Definition, IDatabasePort } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { waitFor } from '@tessaline/dev-servers'
import { beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { reset, schedulerOn, setTime } from './_fleet.ts'
import { defineJob, type JobOptions, type JobScope, type SchedulerOptions } from './index.ts'

describeDatabases('scheduler', (open) => {
  let database: IDatabasePort
  beforeAll(async () => {
    database = await open()
  })
  beforeEach(() => reset(database))

  const at = (time: string) => setTime(database, `2030-01-07T${time}Z`)
  async function start(definitions: Definition[], options?: Partial<SchedulerOptions>) {
    const scheduler = schedulerOn(database, definitions, options)
    onTestFinished(() => scheduler.stop({ graceMs: 0 }))
    await scheduler.start()
    await scheduler.settle()
    return scheduler
  }
  function recording(schedule: string, options?: JobOptions) {
    const runs: string[] = []
    const job = defineJob(
      'job',
      schedule,
      ({ tick }) => runs.push(tick.scheduledAt.toISOString().slice(11, 16)),
      options,
    )
    return { runs, job }
  }
  function gate() {
    let open = () => {}
    const opened = new Promise<void>((resolve) => {
      open = resolve
    })
    return { open, opened }
  }

  test('a due tick runs through settle, and its result is in the history', async () => {
    const { settle, operations } = await start([defineJob('job', '0 * * * *', () => ({ deleted: 3n, note: 'a\0b' }))])
    expect(await settle()).toBe(false)
    await at('13:00:30')
    expect(await settle()).toBe(true)
    expect(await operations.list()).toMatchObject([
      {
        name: 'job',
        nextTickAt: new Date('2030-01-07T14:00Z'),
        lastTick: {
          status: 'succeeded',
          scheduledAt: new Date('2030-01-07T13:00Z'),
          result: { deleted: '3', note: 'a\0b' },
        },
      },
    ])
  })

  test('a tick runs unaided, though the waker is down', async () => {
    const { runs, job } = recording('0 * * * *')
    await at('12:59:58')
    await start([job], { waker: { name: 'broken', everyMinute: () => Promise.reject(new Error('down')) } })
    await waitFor(() => runs.length > 0)
    expect(runs).toEqual(['13:00'])
  })

  test('the waker makes it look for due ticks', async () => {
    const { runs, job } = recording('0 * * * *')
    const everyMinute = vi.fn(async (_wake: () => void) => async () => {})
    await start([job], { waker: { name: 'manual', everyMinute } })
    await at('13:00:01')
    everyMinute.mock.calls[0][0]()
    await waitFor(() => runs.length > 0)
    expect(runs).toEqual(['13:00'])
  })

  test.each([
    ['skip', []],
    ['latest', ['12:03']],
    ['all', ['12:01', '12:02', '12:03']],
  ] as const)('after downtime across three ticks, %s runs %j', async (catchUp, expected) => {
    const { runs, job } = recording('* * * * *', { catchUp })
    await (await start([job])).stop()
    await at('12:03:01')
    const { settle } = await start([job])
    expect(runs).toEqual(expected)
    await at('12:04:10')
    await settle()
    expect(runs).toEqual([...expected, '12:04'])
  })

  test('years of downtime give one run of latest', async () => {
    const { runs, job } = recording('*/5 * * * *')
    const { settle } = await start([job])
    await setTime(database, '2040-06-01T08:17:00Z')
    await settle()
    expect(runs).toEqual(['08:15'])
  })

  test('a changed schedule stops, also in a process that still has the old one', async () => {
    const [old, changed] = [recording('10 * * * *'), recording('40 * * * *')]
    const oldProcess = await start([old.job])
    await (await start([changed.job])).stop()
    for (const time of ['12:10:05', '12:40:05']) {
      await at(time)
      await oldProcess.settle()
    }
    expect(old.runs).toEqual(['12:40'])
  })

  test('a tick that passes while a changed schedule is being stored runs once', async () => {
    const [old, changed] = [recording('10 * * * *'), recording('10,40 * * * *')]
    const oldProcess = await start([old.job])
    await at('12:09:50')
    let isOvertaken = false
    const query: IDatabasePort['query'] = async (statement) => {
      if (!isOvertaken && statement.text.startsWith('insert into tessaline.job')) {
        isOvertaken = true
        await at('12:10:01')
        await oldProcess.settle()
      }
      return database.query(statement)
    }
    const newProcess = await start([changed.job], { database: { ...database, query } })
    await at('12:40:01')
    await Promise.all([oldProcess.settle(), newProcess.settle()])
    expect([...old.runs, ...changed.runs]).toEqual(['12:10', '12:40'])
  })

  test('a removed job stops, and keeps its history', async () => {
    const { job } = recording('* * * * *')
    const old = await start([job])
    await at('12:01:05')
    await old.settle()
    await old.stop()
    await at('12:05:05')
    const { operations } = await start([defineJob('other', '@daily', () => {})])
    expect((await operations.history()).rows).toMatchObject([{ job: 'job', status: 'succeeded' }])
    expect((await operations.list()).map(({ name }) => name)).toEqual(['other'])
  })

  test('a tick that comes while the job runs is skipped', async () => {
    const { open, opened } = gate()
    const handler = vi.fn(() => opened)
    await at('12:00:55')
    const { operations, settle } = await start([defineJob('job', '* * * * *', handler)])
    await operations.runNow('job')
    await waitFor(() => handler.mock.calls.length > 0)
    await at('12:01:01')
    const settled = settle()
    await waitFor(async () => (await operations.history({ status: 'skipped' })).rows.length > 0)
    open()
    await settled
    expect((await operations.history()).rows).toMatchObject([
      { status: 'skipped' },
      { status: 'succeeded', manual: true },
    ])
    expect(handler).toHaveBeenCalledOnce()
  })

  test('a failing tick is retried as asked, logged as an error, and can be run again', async () => {
    const handler = vi.fn<(scope: JobScope) => void>(() => {
      throw new Error('bad\0byte')
    })
    const { operations, settle, logs } = await start([defineJob('job', '@daily', handler, { retries: 2 })])
    const { id } = await operations.runNow('job')
    await waitFor(() => logs.some(({ level }) => level === 'error'))
    expect(handler.mock.calls.map(([{ tick }]) => [tick.id, tick.attempt])).toEqual([1, 2, 3].map((n) => [id, n]))
    expect(await operations.get(id)).toMatchObject({
      status: 'failed',
      error: 'bad\uFFFDbyte',
      failures: { length: 3 },
    })
    expect(await operations.backlog()).toMatchObject({ needsAttention: 1 })
    handler.mockImplementation(() => {})
    expect(await operations.retry({ job: 'job' })).toBe(1)
    await settle()
    expect(await operations.get(id)).toMatchObject({ status: 'succeeded' })
  })

  test('a handler that outlives its time-out keeps the next tick waiting, in every process', async () => {
    const { open, opened } = gate()
    const handler = vi.fn((_scope: JobScope) => opened)
    const job = defineJob('job', '@daily', handler, { timeoutMs: 200 })
    const settings = { leaseMs: 2000, pollMs: 50 }
    const first = await start([job], { settings })
    const timedOut = await first.operations.runNow('job')
    await waitFor(async () => (await first.operations.get(timedOut.id)).status === 'failed')
    expect(handler.mock.calls[0][0].signal.aborted).toBe(true)
    const second = await start([job], { settings })
    const next = await second.operations.runNow('job')
    await Promise.all([second.settle(), first.settle()])
    expect(handler).toHaveBeenCalledOnce()
    open()
    await waitFor(async () => (await first.operations.get(next.id)).status === 'succeeded')
  })

  test('a stopping worker hands its tick back', async () => {
    const hung = vi.fn((_scope: JobScope) => new Promise(() => {}))
    const leaving = await start([defineJob('job', '@daily', hung)])
    const { id } = await leaving.operations.runNow('job')
    await waitFor(() => hung.mock.calls.length > 0)
    await leaving.stop({ graceMs: 0 })
    expect(hung.mock.calls[0][0].signal.aborted).toBe(true)
    const { operations } = await start([defineJob('job', '@daily', () => 'done')])
    expect(await operations.get(id)).toMatchObject({ status: 'succeeded', result: 'done', failures: [] })
  })

  test('a result that cannot be kept does not fail the tick', async () => {
    const cycle: unknown[] = []
    cycle.push(cycle)
    const { operations, settle } = await start([defineJob('job', '@daily', () => cycle)])
    const { id } = await operations.runNow('job')
    await settle()
    expect(await operations.get(id)).toMatchObject({ status: 'succeeded', result: { notKept: expect.any(String) } })
  })

  test('history is paged, and bad requests are refused', async () => {
    const { operations } = await start([defineJob('job', '@daily', () => {})])
    const ids = []
    for (let count = 0; count < 3; count++) ids.unshift((await operations.runNow('job')).id)
    const first = await operations.history({ job: 'job', limit: 2 })
    const second = await operations.history({ job: 'job', limit: 2, cursor: first.nextCursor })
    expect([...first.rows, ...second.rows].map(({ id }) => id)).toEqual(ids)
    expect(second.nextCursor).toBeUndefined()
    await expect(operations.history({ cursor: 'x' })).rejects.toMatchObject({ code: 'INVALID_DATA' })
    await expect(operations.history({ status: 'odd' as never })).rejects.toMatchObject({ code: 'INVALID_DATA' })
    await expect(operations.get('x')).rejects.toMatchObject({ code: 'NOT_FOUND' })
    await expect(operations.runNow('nope')).rejects.toThrow('There is no job "nope". Jobs: job')
  })

  test("old ticks are pruned, but not a failure that is the job's last tick", async () => {
    const outcomes = [false, true, false]
    const job = defineJob('job', '@yearly', () => outcomes.shift() || Promise.reject(new Error('no')))
    const before = await start([job])
    for (let count = 0; count < 3; count++) await before.operations.runNow('job')
    await before.settle()
    await before.stop()
    await setTime(database, '2030-02-01T00:00:00Z')
    const { operations } = await start([job])
    expect((await operations.history()).rows).toMatchObject([{ status: 'failed' }])
  })
})
