import { DatabaseError, messageOf, type TransactionScope, toAppError } from '@tessaline/core'
import { undoChanges } from '../entities/undo.ts'
import {
  changesOf,
  type EndEntry,
  type Entry,
  failureOf,
  openActions,
  type StepEntry,
  type UndoneEntry,
} from '../journal/entries.ts'
import { snapshot } from '../journal/values.ts'
import type { Body } from './body.ts'
import type { Next } from './checkpoint.ts'
import type { Effect } from './effects.ts'
import { resumeActions } from './resume-actions.ts'
import type { Run } from './run.ts'

const PROBLEMS_NAMED = 10

/** Undoes a durable run that has failed, and commits how it ends. An undo that fails does not stop the others. */
export async function compensate(body: Body, error: unknown): Promise<Next> {
  const { run } = body
  const problems = await settleActions(body, error)
  const stuck: Entry[] = []
  const undoable = new Set<string>()
  const undone = new Map<string, UndoneEntry>()
  for (const entry of run.journal) {
    if ((entry.type === 'begin' || entry.type === 'step') && entry.undoable) undoable.add(entry.key)
    if (entry.type === 'undone') undone.set(entry.key, entry)
  }
  for (const entry of run.journal.toReversed()) {
    if ((entry.type !== 'step' && entry.type !== 'end') || !('value' in entry.outcome)) continue
    const earlier = undone.get(entry.key)
    if (earlier && !earlier.left) continue
    const left = undoable.has(entry.key)
      ? await undoByHand(body, entry, entry.outcome.value)
      : await undoWrite(run, entry, earlier)
    if (left.length === 0) continue
    const named = left.slice(0, PROBLEMS_NAMED)
    if (left.length > named.length) named.push(`"${entry.key}" has ${left.length - named.length} more such problems`)
    stuck.push({ type: 'stuck', key: entry.key, at: run.engine.clock.now(), problems: named })
    problems.push(...named)
  }
  const next: Next = problems.length > 0 ? { kind: 'park', problems } : { kind: 'compensated', error }
  await run.commit(stuck, next)
  return next
}

/** Commits the failure, and then the outcome of every action that has begun. */
async function settleActions(body: Body, error: unknown): Promise<string[]> {
  const { run } = body
  const { clock } = run.engine
  if (!failureOf(run.journal)) await run.commit([{ type: 'fail', at: clock.now(), error: snapshot(error) }])
  const keys = openActions(run.journal)
  if (keys.length === 0) return []
  await resumeActions(run, keys, (key) => body.actionOf(key))
  const entries: Entry[] = []
  const problems: string[] = []
  const note = async (key: string): Promise<void> => {
    const effect = await (run.effects.find(key) as Promise<Effect>)
    const at = clock.now()
    if ('unknown' in effect) problems.push(effect.unknown)
    entries.push('unknown' in effect ? { type: 'unknown', key, at } : { type: 'end', key, at, outcome: effect })
  }
  await Promise.all(keys.map(note))
  await run.commit(entries)
  return problems
}

/** The undo and its journal entry commit together, so it happens once. Gives what went wrong, if anything did. */
async function undoInTransaction(
  run: Run,
  key: string,
  undo: (sql: TransactionScope) => Promise<Pick<UndoneEntry, 'left'> & { problems: string[] }>,
): Promise<string[]> {
  const { database, clock } = run.engine
  const transaction = database.begin()
  try {
    const { left, problems } = await undo(transaction)
    await run.commit([{ type: 'undone', key, at: clock.now(), left }], undefined, transaction)
    return problems
  } catch (error) {
    if (run.isInterruption(error) || (error instanceof DatabaseError && error.isConflict)) throw error
    return [`The undo of "${key}" failed: ${messageOf(toAppError(error))}`]
  } finally {
    await transaction.rollback()
  }
}

async function undoWrite(run: Run, entry: StepEntry | EndEntry, earlier: UndoneEntry | undefined): Promise<string[]> {
  const { key } = entry
  const changes = earlier?.left ?? changesOf([entry])
  if (changes.length === 0) return []
  return undoInTransaction(run, key, async (sql) => {
    const { left, problems } = await undoChanges(sql, run.engine.tables, changes)
    return { left: left.length > 0 ? left : undefined, problems }
  })
}

async function undoByHand(body: Body, { key }: StepEntry | EndEntry, result: unknown): Promise<string[]> {
  const { run } = body
  const call = body.steps.get(key)?.call
  if (call?.kind === 'database' && call.undo) {
    return undoInTransaction(run, key, async (sql) => {
      await call.undo?.(snapshot(result), sql)
      return { problems: [] }
    })
  }
  if (call?.kind !== 'action' || !call.action.undo) return [`"${key}" was not undone: the code no longer has its undo`]
  const failure = await run.effects.undo(key, call.action, result)
  run.requireHeld()
  if (failure) return [`The undo of "${key}" failed: ${messageOf(failure.error)}`]
  await run.commit([{ type: 'undone', key, at: run.engine.clock.now() }])
  return []
}
