import { memoryLogger } from '@tessaline/adapter-memory'
import { postgresDatabase } from '@tessaline/adapter-postgres'
import { redisLocking } from '@tessaline/adapter-redis'
import { buildCatalog, type Definition, type HandlerScope, type IDatabasePort, migrateEngines } from '@tessaline/core'
import {
  createPostgresDatabase,
  postgresAvailable,
  redisAvailable,
  startRedis,
  startScript,
  waitFor,
} from '@tessaline/dev-servers'
import { createWorkflowRuntime, defineCommand, workflowMigrations } from '@tessaline/workflow-runtime'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { HOUR, MINUTE, reset, schedulerOn, setTime } from './_fleet.ts'
import { defineJob, type JobScope, type SchedulerOptions } from './index.ts'

describe.skipIf(!postgresAvailable)('a fleet on PostgreSQL', () => {
  let url: string
  let database: IDatabasePort
  beforeAll(async () => {
    url = await createPostgresDatabase()
    database = postgresDatabase({ url })
  })
  beforeEach(() => reset(database))
  afterAll(() => database.close())

  async function start(definitions: Definition[], options?: Partial<SchedulerOptions>) {
    const scheduler = schedulerOn(database, definitions, options)
    onTestFinished(() => scheduler.stop({ graceMs: 0 }))
    await scheduler.start()
    return scheduler
  }
  async function startWorker(env: Record<string, string>) {
    const worker = startScript(new URL('./_worker.ts', import.meta.url), { env: { URL: url, ...env } })
    onTestFinished(async () => void (await worker.kill()))
    await worker.waitForOutput(/ready/)
    return worker
  }
  const timePasses = (ms: number) => database.query({ text: 'select pg_sleep($1::float8 / 1000)', values: [ms] })

  test('five processes with skewed clocks run a 1 ms job once for each tick', async () => {
    await setTime(database, '2030-01-07T12:00:01Z')
    const skews = [-HOUR, -45_000, 0, 20_000, 3 * HOUR]
    const workers = await Promise.all(skews.map((skew) => startWorker({ SKEW_MS: `${skew}` })))
    const ticks = Array.from({ length: 12 }, (_, index) => Date.parse('2030-01-07T12:01:00Z') + index * MINUTE)
    for (const tick of ticks) {
      await setTime(database, tick + 5)
      for (const { child } of workers) child.stdin?.write(`${tick}`)
      await Promise.all(workers.map((worker) => worker.waitForOutput(new RegExp(`settled ${tick}`))))
    }
    const runs = workers.flatMap((worker) => worker.output().match(/(?<=ran ).*/g) ?? [])
    expect(runs.sort()).toEqual(ticks.map((tick) => new Date(tick).toISOString()))
  })

  test("a killed process's tick is taken up by another", async () => {
    const doomed = await startWorker({ HANG: 'yes', LEASE_MS: '1000' })
    const job = defineJob('job', '* * * * *', ({ tick }) => tick.attempt)
    const { id } = await schedulerOn(database, [job]).operations.runNow('job')
    await doomed.waitForOutput(/ran/)
    await doomed.kill()
    const { operations } = await start([job])
    await waitFor(async () => (await operations.get(id)).finishedAt)
    expect(await operations.get(id)).toMatchObject({ status: 'succeeded', result: 2 })
  })

  test.skipIf(!redisAvailable)('a job longer than its lease does not overlap itself, even without Redis', async () => {
    const redis = await startRedis()
    const locking = redisLocking({ url: redis.url })
    onTestFinished(() => locking.close?.().then(() => redis.stop()))
    let finish = () => {}
    const handler = vi.fn<(scope: JobScope) => unknown>()
    handler.mockReturnValueOnce(
      new Promise<void>((resolve) => {
        finish = resolve
      }),
    )
    const options = { locking, settings: { leaseMs: 2000, pollMs: 50 } }
    const { operations } = await start([defineJob('job', '@daily', handler)], options)
    await start([defineJob('job', '@daily', handler)], options)

    await operations.runNow('job')
    await waitFor(() => handler.mock.calls.length > 0)
    const next = await operations.runNow('job')
    await redis.restart()
    await timePasses(500)
    await redis.stop()
    await timePasses(3000)
    expect(handler).toHaveBeenCalledOnce()
    expect(handler.mock.calls[0][0].signal.aborted).toBe(false)
    finish()
    await waitFor(async () => (await operations.get(next.id)).status === 'succeeded')
    expect(handler).toHaveBeenCalledTimes(2)
  })

  test('a retried job that calls one command for 5,000 rows skips none and repeats none', async () => {
    await migrateEngines(database, workflowMigrations)
    const handled: number[] = []
    const definitions = [
      defineCommand({
        name: 'handle-row',
        input: z.object({ row: z.number() }),
        workflow: async ({ row }) => handled.push(row),
      }),
    ]
    const commands = createWorkflowRuntime({ database, definitions, catalog: buildCatalog([]), logger: memoryLogger() })
    onTestFinished(() => commands.stop())
    const rows = Array.from({ length: 5000 }, (_, row) => row)
    async function handler({ command, tick }: JobScope) {
      // The retry goes through its rows in another order, as one that reads what is left would.
      const todo = tick.attempt === 1 ? rows.slice(0, 2000) : rows.toReversed()
      for (let from = 0; from < todo.length; from += 20) {
        await Promise.all(todo.slice(from, from + 20).map((row) => command.handleRow({ row })))
      }
      if (tick.attempt === 1) throw new Error('interrupted')
    }
    const { operations } = await start([defineJob('job', '@daily', handler, { retries: 1 })], {
      scope: (cause, log) => ({ command: commands.callables(cause), log }) as HandlerScope,
    })
    const { id } = await operations.runNow('job')
    await waitFor(async () => (await operations.get(id)).finishedAt, { timeoutMs: 55_000, intervalMs: 200 })
    expect(await operations.get(id)).toMatchObject({ status: 'succeeded', failures: { length: 1 } })
    expect(handled.sort((a, b) => a - b)).toEqual(rows)
  })
})
