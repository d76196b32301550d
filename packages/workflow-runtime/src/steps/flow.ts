import { AppError, type SqlRunner } from '@tessaline/core'
import { encode, snapshot } from '../journal/values.ts'
import { addSignal, isRunId } from '../store/runs.ts'
import type { Action, EmitOptions, SqlStep } from '../types/step.ts'
import { confineSql } from './confinement.ts'
import type { Frame } from './frame.ts'
import { tablesWrittenBy } from './named-tables.ts'

// Loading Kysely is a good part of a boot, and most apps have no SQL step.
async function openKysely(frame: Frame, sql: SqlRunner) {
  const db = (await import('@tessaline/core/kysely')).kyselyOver<unknown>(sql)
  return frame.module === undefined ? db : db.withPlugin(confineSql(frame))
}

function requireName(step: string, name: unknown): void {
  if (typeof name !== 'string' || name === '' || name.includes('\0')) {
    throw new TypeError(`step.${step} needs a name as its first argument`)
  }
}

function requireFunction(subject: string, value: unknown): void {
  if (typeof value !== 'function') throw new TypeError(`${subject} must be a function`)
}

function requireAmount(subject: string, value: unknown): void {
  if (typeof value !== 'number' || !(value >= 0))
    throw new TypeError(`${subject} must be a number from 0 up, not ${value}`)
}

export function sqlStep(frame: Frame, name: string, step: SqlStep<unknown, unknown>) {
  const { body, prefix } = frame
  return body.call(`step.sql ${name}`, () => {
    requireName('sql', name)
    requireFunction(`run in step.sql("${name}")`, step?.run)
    const { tables } = body.run.engine
    const run = async (sql: SqlRunner) => {
      // The change feed is told of the tables that its statements name.
      const touched = new Set<string>()
      const db = await openKysely(frame, {
        query(statement) {
          for (const name of tablesWrittenBy(statement.text)) {
            for (const entity of tables.find(name)?.entityNames ?? []) touched.add(entity)
          }
          return sql.query(statement)
        },
      })
      const value = snapshot(await body.run.insideStep(() => step.run(db)))
      return { value, touched: [...touched] }
    }
    const undo =
      step.undo && (async (result: unknown, sql: SqlRunner) => step.undo?.(result, await openKysely(frame, sql)))
    return { kind: 'database', name: `${prefix}sql ${name}`, access: 'user', run, undo }
  })
}

export function valueStep({ body, prefix }: Frame, name: string, compute: () => unknown) {
  return body.call(`step.value ${name}`, () => {
    requireName('value', name)
    requireFunction(`The second argument of step.value("${name}")`, compute)
    return { kind: 'value', name: `${prefix}value ${name}`, compute }
  })
}

export function actionStep({ body, prefix }: Frame, name: string, action: Action<unknown>) {
  return body.call(`step.action ${name}`, () => {
    requireName('action', name)
    requireFunction(`run in step.action("${name}")`, action?.run)
    if (action.undo !== undefined) requireFunction(`undo in step.action("${name}")`, action.undo)
    requireAmount(`retries in step.action("${name}")`, action.retries ?? 0)
    requireAmount(`timeoutMs in step.action("${name}")`, action.timeoutMs ?? 0)
    return { kind: 'action', name: `${prefix}action ${name}`, action }
  })
}

export function sleepStep({ body, prefix }: Frame, name: string, ms: number) {
  return body.call<void>(`step.sleep ${name}`, () => {
    requireName('sleep', name)
    requireAmount(`The time of step.sleep("${name}")`, ms)
    return { kind: 'wait', name: `${prefix}sleep ${name}`, signal: undefined, ms }
  })
}

export function waitStep({ body, prefix }: Frame, signal: string, timeoutMs: number | undefined) {
  return body.call(`step.waitFor ${signal}`, () => {
    requireName('waitFor', signal)
    requireAmount(`timeoutMs in step.waitFor("${signal}")`, timeoutMs ?? 0)
    return { kind: 'wait', name: `${prefix}waitFor ${signal}`, signal, ms: timeoutMs }
  })
}

export function signalStep({ body, prefix }: Frame, runId: string, name: string, data: unknown) {
  return body.call<boolean>(`step.signal ${name}`, () => {
    if (typeof name !== 'string' || name === '') throw new TypeError('step.signal takes a run id, a name and any data')
    const signal = encode({ name, data: snapshot(data) })
    const run = async (sql: SqlRunner) => {
      const target = isRunId(runId) ? await addSignal(sql, runId, signal) : undefined
      if (!target) return { value: false }
      if (target.isOverfull) throw new AppError('LIMIT_EXCEEDED', 'The run has been sent too many signals')
      await sql.query(body.run.engine.work.nudge(runId))
      body.run.signalled.push(target.queue)
      return { value: true }
    }
    return { kind: 'database', name: `${prefix}signal ${name} ${runId}`, access: 'write', run }
  })
}

/** It is not in the journal: a replay collects it again. */
export function emitStep({ body, prefix, source }: Frame, name: string, given: unknown, options: EmitOptions = {}) {
  return body.track<void>(`step.emit ${name}`, (promise) => {
    requireName('emit', name)
    const data = snapshot(given)
    const id = (data as { id?: unknown } | null | undefined)?.id
    const dot = name.indexOf('.')
    const entity = dot > 0 ? body.run.engine.catalog.findEntity(name.slice(0, dot)) : undefined
    promise.place = prefix
    body.hold(prefix, {
      op: 'emit',
      name,
      data,
      source: options.source ?? entity?.name ?? source,
      sourceId: options.sourceId ?? (['string', 'number', 'bigint'].includes(typeof id) ? String(id) : undefined),
      keys: snapshot(options.keys),
    })
    promise.resolve()
  })
}
