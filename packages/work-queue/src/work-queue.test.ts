import { memoryLogger } from '@tessaline/adapter-memory'
import { DatabaseError, type IDatabasePort, migrateEngines } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { waitFor } from '@tessaline/dev-servers'
import { afterEach, beforeAll, expect, onTestFinished, test } from 'vitest'
import {
  backoffMs,
  createWorkQueue,
  createWorkTable,
  isLeaseLost,
  type Lease,
  type Queue,
  type WorkQueue,
  type WorkQueueOptions,
  workQueueMigrations,
} from './index.ts'

type Task = { n: number }

function gate() {
  let open = (): void => {}
  const opened = new Promise<void>((resolve) => {
    open = resolve
  })
  return { open, opened }
}

test('the backoff doubles up to its cap, and jitter keeps three quarters', () => {
  expect([1, 2, 3, 5000].map((failures) => backoffMs(failures, {}, 0))).toEqual([1000, 2000, 4000, 3_600_000])
  expect(backoffMs(2, { retryDelayMs: 100 }, 1)).toBe(150)
})

describeDatabases('a work queue', (open) => {
  let database: IDatabasePort
  const logger = memoryLogger()
  const made: WorkQueue[] = []
  const sql = async (text: string) => (await database.query({ text })).rows
  const tasks = (columns: string) => sql(`select ${columns} from tessaline.task order by id`)
  const add = (count: number, key = 'null') =>
    sql(`insert into tessaline.task (queue, n, key) select 'q', n, ${key} from generate_series(1, ${count}) n`)

  function create(queue: Omit<Queue<Task>, 'name'>, options: Partial<WorkQueueOptions<Task>> = {}): WorkQueue {
    const table = { name: 'task', idType: 'bigint', select: 'n', writable: { result: 'integer' } } as const
    const queues = [{ name: 'q', retryDelayMs: 5, ...queue }]
    made.push(createWorkQueue<Task>({ database, logger, table, queues, settings: { pollMs: 50 }, ...options }))
    return made.at(-1) as WorkQueue
  }
  async function started(...args: Parameters<typeof create>): Promise<WorkQueue> {
    const work = create(...args)
    await work.start()
    return work
  }
  const finished = () => waitFor(async () => (await tasks('finished_at')).every((task) => task.finished_at))

  beforeAll(async () => {
    database = await open()
    const table = createWorkTable('task', 'id bigint generated always as identity primary key, n int, result int')
    const engine = { engine: 'tasks', steps: [{ version: 1, name: 'tasks', sql: table }] }
    await migrateEngines(database, [workQueueMigrations, engine])
  })
  afterEach(async () => {
    await Promise.all(made.splice(0).map((work) => work.stop({ graceMs: 0 })))
    await sql('truncate tessaline.task, tessaline.work_activity, tessaline.work_start restart identity')
    expect(logger.lines.splice(0)).toEqual([])
  })

  test('two workers run each row once', async () => {
    const seen: number[] = []
    const handle = async ({ n }: Task) => void seen.push(n)
    await add(3000)
    const workers = [await started({ handle }), await started({ handle })]
    await Promise.all(workers.map((work) => work.settle()))
    expect([seen.length, new Set(seen).size]).toEqual([3000, 3000])
    expect(await workers[0]?.settle()).toBe(false)
    expect(await workers[0]?.backlog()).toEqual({ waiting: 0, oldestWaitingAt: null, needsAttention: 0 })
  })

  test('a failing row is retried, keeps its history, dies, and can be revived', async () => {
    let isBroken = true
    const deaths: boolean[] = []
    await add(1)
    const work = await started({
      retries: 2,
      async handle() {
        if (isBroken) throw new Error('no\0pe')
        return { kind: 'done', set: { result: 7 } }
      },
      onFailure: (_row, { isDead }) => void deaths.push(isDead),
    })
    await waitFor(() => deaths.length === 3)
    expect(deaths).toEqual([false, false, true])
    const history = [1, 2, 3].map((attempt) => ({ attempt, error: 'no\uFFFDpe' }))
    expect(await tasks('state, history')).toMatchObject([{ state: 'dead', history }])
    isBroken = false
    expect(await work.revive({ queue: 'q' })).toBe(1)
    await work.settle()
    expect(await tasks('state, result')).toEqual([{ state: 'done', result: 7 }])
    const buckets = await work.activity({ sinceMs: 60_000, bucketMs: 86_400_000 })
    expect(buckets).toMatchObject([{ succeeded: 1, failed: 3 }])
  })

  test('a value that its column refuses costs only that row its outcome', async () => {
    await add(5)
    await started({ handle: async ({ n }) => ({ kind: 'done', set: { result: n === 2 ? 'two' : n } }) })
    await finished()
    expect((await tasks('state')).map(({ state }) => state)).toEqual(['done', 'dead', 'done', 'done', 'done'])
    expect(logger.lines.splice(0)).toHaveLength(1)
  })

  test('an outcome that the database turns down for a reason of its own is written later', async () => {
    await sql('create sequence tessaline.writes')
    await sql(`create function tessaline.fill_disk() returns trigger language plpgsql as $$ begin
                 if nextval('tessaline.writes') = 1 then raise disk_full; end if; return new; end $$`)
    await sql(`create trigger once before update of result on tessaline.task
               for each row execute function tessaline.fill_disk()`)
    onTestFinished(async () => void (await sql('drop function tessaline.fill_disk cascade')))
    await add(1)
    await started({ handle: async () => ({ kind: 'done', set: { result: 7 } }) })
    await finished()
    expect(await tasks('state, result')).toEqual([{ state: 'done', result: 7 }])
  })

  test.each([
    ['is reported once', 'select', [true]],
    ['is not reported if the row was in other hands', 'update tessaline.task set fence = 1', []],
  ])('a death whose commit is not acknowledged %s', async (_title, meanwhile, expected) => {
    const deaths: boolean[] = []
    let losesAnswer = false
    const begin: IDatabasePort['begin'] = (...args) => {
      const transaction = database.begin(...args)
      const commit = transaction.commit.bind(transaction)
      transaction.commit = async (statements) => {
        const results = await commit(statements)
        if (!losesAnswer || !statements?.some(({ text }) => text.includes('history ='))) return results
        losesAnswer = false
        throw new DatabaseError(new Error('The connection was lost'))
      }
      return transaction
    }
    async function handle(): Promise<never> {
      await sql(meanwhile)
      losesAnswer = true
      throw new Error('No')
    }
    await add(1)
    const work = await started(
      { retries: 0, handle, onFailure: (_row, { isDead }) => void deaths.push(isDead) },
      { database: { ...database, begin } },
    )
    await work.settle()
    expect([deaths, losesAnswer]).toEqual([expected, false])
  })

  test('of two leases that one process has had on a row, only the later one writes or is renewed', async () => {
    const work = create({ handle: async () => {} }, { settings: { leaseMs: 400 } })
    await sql(`insert into tessaline.task (queue, fence, lease_until) values ('q', 2, 'infinity')`)
    const [stale, current] = [1, 2].map((fence) => work.adopt({ queue: 'q', id: '1', fence }))
    expect(await Promise.all([stale.save({ result: 1 }), current.save({ result: 2 })])).toEqual([false, true])
    await waitFor(async () => (await tasks(`lease_until < 'infinity' as renewed`))[0]?.renewed)
    expect([stale.isLost, current.isLost, await tasks('result')]).toEqual([true, false, [{ result: 2 }]])
  })

  test('a stop in the middle of a save keeps the value, and still hands the row back', async () => {
    const work = create({ handle: async () => {} })
    await sql(`insert into tessaline.task (queue, fence, lease_until) values ('q', 1, 'infinity')`)
    const saved = work.adopt({ queue: 'q', id: '1', fence: 1 }).save({ result: 7 })
    await work.stop({ graceMs: 0 })
    expect([await saved, await tasks('result, fence')]).toEqual([true, [{ result: 7, fence: null }]])
  })

  test('one lapse is counted once, however often its rerun is handed back', async () => {
    await add(1)
    await sql('update tessaline.task set fence = 1, lease_until = now()')
    for (let stops = 0; stops < 3; stops++) {
      const begun = gate()
      const work = await started({ handle: () => new Promise(begun.open) })
      await Promise.race([begun.opened, work.settle()])
      await work.stop({ graceMs: 0 })
    }
    await (await started({ handle: async () => {} })).settle()
    expect(await tasks('state, lapses')).toEqual([{ state: 'done', lapses: 1 }])
  })

  test('a lease outlives its length while its holder lives, and fences the holder once it is lost', async () => {
    const leases: Lease[] = []
    const handle = (_row: Task, lease: Lease) => new Promise<void>(() => leases.push(lease))
    await add(1)
    await started({ handle }, { settings: { leaseMs: 400 } })
    const lease = (await waitFor(() => leases[0])) as Lease
    const [first] = await tasks('lease_until')
    await waitFor(async () => Number((await tasks('lease_until'))[0]?.lease_until) > Number(first?.lease_until) + 400)
    expect(await lease.save({ result: 1 })).toBe(true)
    await database.query(lease.guard())
    await sql(`update tessaline.task set fence = -1, lease_until = 'infinity'`)
    expect(isLeaseLost(await database.query(lease.guard()).catch((error) => error))).toBe(true)
    expect(isLeaseLost(await database.query(lease.ending({ kind: 'done' })).catch((error) => error))).toBe(true)
    expect(await lease.save({ result: 2 })).toBe(false)
    await waitFor(() => lease.signal.aborted)
    expect(await tasks('state, result')).toEqual([{ state: 'pending', result: 1 }])
  })

  test('rows that lapsed rerun alone, use up no retry, and die at their third lapse', async () => {
    await add(4)
    await sql(`update tessaline.task set fence = 1, lease_until = now(), lapses = case when n = 4 then 2 else 1 end`)
    let running = 0
    const crowds: number[] = []
    await started({
      async handle() {
        crowds.push(++running)
        await sql('select 1')
        running--
      },
    })
    await finished()
    expect(crowds).toEqual([1, 1, 1])
    expect(await tasks('state, failures, lapses')).toEqual([
      ...Array(3).fill({ state: 'done', failures: 0, lapses: 2 }),
      { state: 'dead', failures: 1, lapses: 3 },
    ])
  })

  test('the slow rows of a lost worker do not wait for each other', async () => {
    const all = gate()
    let begun = 0
    await add(400)
    await sql('update tessaline.task set fence = 1, lease_until = now()')
    // No timer ever fires, so nothing here waits its turn by the clock.
    const clock = { now: Date.now, after: () => () => {} }
    const work = await started(
      { handle: async () => void (++begun && (await all.opened)), localConcurrency: 300 },
      { clock },
    )
    await waitFor(() => begun >= 100)
    all.open()
    await work.settle()
    expect(await tasks('state, lapses')).toEqual(Array(400).fill({ state: 'done', lapses: 1 }))
  })

  test('an adopted row sleeps until it is nudged, also by a nudge that came first', async () => {
    const work = await started({ handle: async () => {} })
    await sql(
      `insert into tessaline.task (queue, fence, lease_until) values ('q', 1, 'infinity'), ('q', 1, 'infinity')`,
    )
    const leases = ['1', '2'].map((id) => work.adopt({ queue: 'q', id, fence: 1 }))
    await database.query(work.nudge('1'))
    await Promise.all(leases.map((lease) => lease.end({ kind: 'later', ms: Number.POSITIVE_INFINITY })))
    await work.settle()
    expect(await tasks('state')).toEqual([{ state: 'done' }, { state: 'pending' }])
    await database.query(work.nudge('2'))
    await work.settle()
    expect(await tasks('state')).toEqual([{ state: 'done' }, { state: 'done' }])
  })

  test('concurrency holds across workers, in all and per key, and a stuck key delays no other', async () => {
    const stuck = gate()
    const running: (string | null)[] = []
    const most = { all: 0, perKey: 0 }
    const queue: Omit<Queue<Task>, 'name'> = {
      concurrency: 5,
      perKey: 2,
      async handle({ key }) {
        running.push(key)
        most.all = Math.max(most.all, running.length)
        most.perKey = Math.max(most.perKey, running.filter((other) => other === key).length)
        await (key === 'slow' ? stuck.opened : sql('select 1'))
        running.splice(running.indexOf(key), 1)
      },
    }
    await add(100, `'slow'`)
    await add(40, 'n % 4')
    await Promise.all([started(queue), started(queue), started(queue)])
    await waitFor(async () => (await tasks('state')).filter(({ state }) => state === 'done').length === 40)
    stuck.open()
    await finished()
    expect(most).toEqual({ all: 5, perKey: 2 })
  })

  test('a rate limit holds across workers', async () => {
    let count = 0
    const queue = { rate: { limit: 4, perMs: 3_600_000 }, handle: async () => void count++ }
    await add(10)
    const workers = await Promise.all([started(queue), started(queue)])
    await Promise.all(workers.map((work) => work.settle()))
    expect(count).toBe(4)
    await sql(`update tessaline.work_start set at = at - interval '1 hour'`)
    await Promise.all(workers.map((work) => work.settle()))
    await waitFor(() => count >= 8)
    expect(count).toBe(8)
  })

  test('an attempt past its time-out is aborted and fails', async () => {
    const signals: AbortSignal[] = []
    await add(1)
    await started({ retries: 0, timeoutMs: 20, handle: (_row, { signal }) => new Promise(() => signals.push(signal)) })
    await finished()
    expect(await tasks('state, error')).toEqual([{ state: 'dead', error: 'Timed out after 20 ms' }])
    expect(signals[0]?.aborted).toBe(true)
  })

  test('stop lets work finish within the grace period, and hands back the rest unmarked', async () => {
    const quick = gate()
    let begun = 0
    await add(2)
    const work = await started({ handle: ({ n }) => (++begun && n === 1 ? quick.opened : new Promise(() => {})) })
    await waitFor(() => begun === 2)
    const stopped = work.stop({ graceMs: 100 })
    quick.open()
    await stopped
    expect(await tasks('state, fence, failures, lapsed')).toEqual([
      { state: 'done', fence: null, failures: 0, lapsed: false },
      { state: 'pending', fence: null, failures: 0, lapsed: false },
    ])
  })

  test('take claims only the rows that it is given', async () => {
    const seen: number[] = []
    const work = await started({ handle: async ({ n }) => void seen.push(n) }, { settings: { pollMs: 60_000 } })
    await work.settle()
    await add(300)
    await work.take('q', ['2', '3', '999'])
    await work.take('q', ['2', '5'])
    await waitFor(() => seen.length >= 3)
    expect(seen).toEqual([2, 3, 5])
  })

  test.each([
    [{}, [{ n: 2 }, { n: 3 }]],
    [{ clearOnPrune: ['n'] }, [{ n: null }, { n: 2 }, { n: 3 }]],
  ])('pruning with %j touches only old rows that are done', async (options, left) => {
    await add(3)
    await sql(`update tessaline.task set state = case when n = 2 then 'dead' else 'done' end,
               finished_at = now() - case when n = 3 then interval '6 days' else interval '8 days' end`)
    await (await started({ handle: async () => {} }, options)).settle()
    expect(await tasks('n')).toEqual(left)
  })
})
