import { newUnguessableId, type OperatorAction, type RunOperations, type Statement } from '@tessaline/core'
import { pageSize, toPage } from '@tessaline/work-queue'
import { changedIds } from '../entities/changes.ts'
import { changesOf, type Entry } from '../journal/entries.ts'
import { outlineSteps } from '../journal/outline.ts'
import { decode } from '../journal/values.ts'
import type { Start } from '../run/checkpoint.ts'
import type { Engine } from '../run/engine.ts'
import { auditIfAbsent } from '../store/checkpoints.ts'
import { freeKey } from '../store/keys.ts'
import { closeRun, listRuns, readRun, requestCancel } from '../store/listing.ts'
import { isRunId, readJournal } from '../store/runs.ts'
import { createViewer } from './show-run.ts'

export function createOperations({ database, catalog, clock, library, tables, work }: Engine): RunOperations {
  const { show, showSteps } = createViewer(catalog)
  const commandName = (name: string | undefined) =>
    name === undefined ? undefined : (library.findCommand(name)?.name ?? name)

  function audit({ name, actor, rows }: OperatorAction): Statement {
    const header = { id: newUnguessableId(), name, startedAt: clock.now(), context: undefined, actor, cause: undefined }
    return auditIfAbsent(header, { status: 'succeeded', isOperator: true, rows })
  }

  async function open(id: string) {
    const stored = isRunId(id) ? await readRun(database, id) : undefined
    if (!stored) return undefined
    const { start: payload, rows, steps, ...run } = stored
    if (payload === null) return { run, rows: rows ?? {}, steps: steps ?? [], start: undefined, journal: [] }
    const start = decode<Start>(payload)
    const journal = [...start.entries, ...(await readJournal(database, id)).flatMap((chunk) => decode<Entry[]>(chunk))]
    return { run, rows: changedIds(tables, changesOf(journal)), steps: outlineSteps(journal), start, journal }
  }

  return {
    backlog: work.backlog,
    activity: work.activity,

    async list(filter = {}) {
      const size = pageSize(filter)
      const rows = await listRuns(
        database,
        { ...filter, name: commandName(filter.name) },
        size + 1,
        clock.now() - Date.now(),
      )
      return toPage(rows, size, (row) => row.id)
    },

    async get(id) {
      const found = await open(id)
      if (!found) return undefined
      const { run, rows, steps, start, journal } = found
      return { ...run, rows, input: show(start?.input), steps: showSteps(steps, journal) }
    },

    async retry(runs, { actor } = {}) {
      const listed = typeof runs === 'string' ? [runs] : runs
      const ids = Array.isArray(listed) ? listed.filter(isRunId) : undefined
      const queue = 'name' in listed ? commandName(listed.name) : undefined
      const count = await work.revive({ ids, queue })
      const rows: OperatorAction['rows'] = ids ? { run: ids } : { command: [queue ?? '*'] }
      if (count > 0) await database.query(audit({ name: 'runs.retry', actor, rows }))
      return count
    },

    async cancel(id, { actor } = {}) {
      if (!isRunId(id)) return false
      const queue = await database.transaction(async (sql) => {
        const found = await requestCancel(sql, id)
        if (found) await sql.batch([work.nudge(id), audit({ name: 'runs.cancel', actor, rows: { run: [id] } })])
        return found
      })
      if (queue === undefined) return false
      await work.revive({ ids: [id] })
      work.wake(queue)
      return true
    },

    async resolve(id, { actor } = {}) {
      const found = await open(id)
      if (!found?.start) return false
      const { key } = found.start
      return database.transaction(async (sql) => {
        if (!(await closeRun(sql, id, found.rows, found.steps))) return false
        await sql.batch([
          audit({ name: 'runs.resolve', actor, rows: { run: [id] } }),
          ...(key ? [freeKey(key.hash)] : []),
        ])
        return true
      })
    },

    async record(action) {
      await database.query(audit(action))
    },
  }
}
