import { AppError, type Caller, type RunFilter } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { waitFor } from '@tessaline/dev-servers'
import { expect, it } from 'vitest'
import { command, gate } from '../_shop.ts'
import { useShop } from '../_suite.ts'

const actor = { id: 'olga', type: 'operator' }
const SOON = { answerWithinMs: 30_000 }
const ada: Caller = { context: 'store', auth: { id: 'ada', type: 'customer' }, headers: {} }

/** Runs that begin in one millisecond are listed in no set order. */
function nextMillisecond() {
  const now = Date.now()
  return waitFor(() => Date.now() > now)
}

describeDatabases('operations on runs', (open) => {
  const shop = useShop(open)

  it('lists unfinished and ended runs together, by filter and page', async () => {
    const { call, runtime } = shop.unstarted([
      command(
        'listed',
        async ({ step }, { fails, sleeps }) => {
          if (fails) throw new Error('Broken')
          if (sleeps) await step.sleep('long', 3_600_000)
        },
        'store',
      ),
    ])
    await call('listed', {}, { caller: ada })
    await nextMillisecond()
    await call('listed', { sleeps: true }, SOON)
    await nextMillisecond()
    await call('listed', { fails: true }, { cause: { kind: 'delivery', name: 's', id: 'd1', eventId: 'e1' } }).catch(
      () => {},
    )
    const statuses = async (filter: RunFilter) => (await runtime.operations.list(filter)).rows.map((row) => row.status)
    const first = await runtime.operations.list({ name: 'Listed', limit: 2 })
    expect(first.rows).toMatchObject([
      { status: 'rolled_back', error: { code: 'INTERNAL', message: 'Broken' } },
      { status: 'waiting', wakesAt: expect.any(Date) },
    ])
    expect(await statuses({ cursor: first.nextCursor })).toEqual(['succeeded'])
    expect(await statuses({ status: 'waiting' })).toEqual(['waiting'])
    expect(await statuses({ actorId: 'ada', since: new Date(Date.now() - 60_000) })).toEqual(['succeeded'])
    expect(await statuses({ eventId: 'e1', causeId: 'd1', kind: 'command' })).toEqual(['rolled_back'])
    expect(await statuses({ until: new Date(0) })).toEqual([])
    await expect(statuses({ cursor: 'x' })).rejects.toMatchObject({ code: 'INVALID_DATA' })
    expect(await runtime.operations.activity({ sinceMs: 60_000, bucketMs: 1e12 })).toMatchObject([
      { succeeded: 1, failed: 1 },
    ])
  })

  it('shows a run only to the caller who started it, without internals', async () => {
    const { runId, runtime } = await shop.attempt(() => Promise.reject(new Error('Internal detail')), { caller: ada })
    expect(await runtime.getRun(ada, runId)).toEqual({
      status: 'compensated',
      error: { code: 'INTERNAL', message: 'The run failed' },
    })
    for (const other of [
      { ...ada, auth: null },
      { ...ada, context: 'admin' },
      { ...ada, auth: { id: 'bob', type: 'customer' } },
    ]) {
      await expect(runtime.getRun(other, runId)).rejects.toMatchObject({ code: 'NOT_FOUND' })
    }
    await expect(runtime.getRun(ada, 'nonsense')).rejects.toMatchObject({ code: 'NOT_FOUND' })
  })

  it('masks secret fields, passwords and tokens', async () => {
    const { call, runtime } = shop.unstarted([
      command('masked', async ({ step }) => {
        const { id } = await step.service.catalog.create({ cost: '424242', views: 7n })
        await step.service.catalog.retrieve(id, { fields: ['cost'] })
        await step.value('hash', () => 'HIDDEN')
        await step.action('issue', { run: () => ({ accessToken: 'HIDDEN', link: 'https://user:HIDDEN@x.test' }) })
        await step.waitFor('go')
      }),
    ])
    const { runId } = await call('masked', { email: 'a@x.test', new_password: 'HIDDEN' }, SOON)
    const detail = await runtime.operations.get(runId)
    expect(detail?.steps[1]?.name).toBe('retrieve product #1')
    expect(JSON.stringify(detail)).not.toMatch(/HIDDEN|424242/)
    expect(detail).toMatchObject({
      input: { email: 'a@x.test' },
      steps: [{ result: { views: '7' } }, {}, {}, { status: 'done' }, { status: 'waiting' }],
    })
  })

  it('undoes a cancelled run, waiting or acting, and audits who cancelled it', async () => {
    const slow = gate()
    const undone: unknown[] = []
    const app = await shop.start([
      command('cancelled', async ({ step }, id) => {
        await step.service.sales.createNotes({ id })
        await step.action('charge', {
          run: () => (id === 'acting' ? slow.opened : undefined),
          undo: () => undone.push(id),
        })
        if (id === 'waiting') await step.waitFor('go').catch(() => {})
      }),
    ])
    for (const id of ['waiting', 'acting']) {
      const { runId } = await app.call('cancelled', id, id === 'acting' ? { answerWithinMs: 1 } : SOON)
      expect(await app.runtime.operations.cancel(runId, { actor })).toBe(true)
      if (id === 'acting') slow.open()
      expect((await shop.reaches(app, runId, 'compensated')).error?.message).toBe('The run was cancelled')
      expect([await shop.row('note', id), await app.runtime.operations.cancel(runId)]).toEqual([undefined, false])
    }
    expect(undone).toEqual(['waiting', 'acting'])
    const [last] = (await app.runtime.operations.list({ name: 'cancelled' })).rows
    expect((await app.runtime.operations.get(last?.id ?? ''))?.steps).toMatchObject([
      { name: 'create note #1', status: 'undone', result: undefined },
      { name: 'action charge #1', status: 'undone' },
    ])
    expect((await app.runtime.operations.list({ kind: 'operator' })).rows).toMatchObject([
      { name: 'runs.cancel', actor },
      { actor },
    ])
  })

  it('undoes what it can of a cancelled run whose code has changed, and lets an operator close it', async () => {
    const old = shop.unstarted([
      command('changed', async ({ step }) => {
        await step.service.sales.createNotes({ id: 'changed' })
        await step.action('charge', { run() {}, undo() {} })
        await step.waitFor('go')
      }),
    ])
    const { runId } = await old.call('changed', {}, { ...SOON, idempotencyKey: 'k' })
    const app = await shop.start([command('changed', async () => 'new')])
    const { operations } = app.runtime
    expect(await operations.resolve(runId)).toBe(false)
    await operations.cancel(runId)
    expect((await shop.reaches(app, runId, 'needs_attention')).problems).toEqual([
      expect.stringMatching(/action charge #1" was not undone/),
    ])
    expect([await shop.row('note', 'changed'), (await operations.backlog()).needsAttention]).toEqual([undefined, 1])
    expect(await operations.resolve(runId, { actor })).toBe(true)
    expect([(await operations.get(runId))?.status, await app.call('changed', {}, { idempotencyKey: 'k' })]).toEqual([
      'resolved',
      'new',
    ])
    await operations.record({ name: 'jobs.run', actor, rows: { job: ['digest'] } })
    const [recorded] = (await operations.list({ name: 'jobs.run' })).rows
    expect(await operations.get(recorded?.id ?? '')).toMatchObject({
      kind: 'operator',
      actor,
      rows: { job: ['digest'] },
    })
  })

  it('prunes successes and keys, and keeps unfinished and failed runs', async () => {
    const kept = command('kept', async ({ step }, how) => {
      if (how === 'fail') throw new AppError('CONFLICT', 'No')
      if (how === 'wait') await step.waitFor('go')
    })
    const settings = { retentionMs: 1, resultRetentionMs: 1 }
    const app = shop.unstarted([kept], { settings })
    for (const how of ['succeed', 'fail', 'wait']) {
      await app.call('kept', how, { ...SOON, idempotencyKey: how }).catch(() => {})
      await nextMillisecond()
    }
    await app.runtime.start()
    await waitFor(
      async () =>
        (await shop.select(`select from tessaline.idempotency_key where expires_at < now() + interval '1 hour'`))
          .length === 0,
    )
    expect((await app.runtime.operations.list({ name: 'kept' })).rows.map((row) => row.status)).toEqual([
      'waiting',
      'rolled_back',
    ])
    await waitFor(async () => (await shop.select(`select from only tessaline.audit where name = 'kept'`)).length === 0)
    const [failed] = (await app.runtime.operations.list({ name: 'kept', status: 'rolled_back' })).rows
    expect(await app.runtime.operations.get(String(failed?.id))).toMatchObject({ error: { message: 'No' } })
  })

  it('prunes behind thousands of runs that began earlier and ended lately, and failures when asked to', async () => {
    await shop.select(
      `insert into tessaline.audit (id, started_at, name, status, ended_at)
       select lpad(to_hex(n), 32, '0')::uuid, 'epoch', case when n <= 6000 then 'late' else 'early' end,
         case n when 6002 then 'compensated' else 'succeeded' end, case when n <= 6000 then now() else 'epoch' end
       from generate_series(1, 6002) n`,
    )
    await shop.start([], { settings: { failedRetentionMs: 86_400_000 } })
    const count = async (name: string) =>
      (await shop.select('select from tessaline.audit where name = $1', name)).length
    await waitFor(async () => (await count('early')) === 0)
    expect(await count('late')).toBe(6000)
  })
})
