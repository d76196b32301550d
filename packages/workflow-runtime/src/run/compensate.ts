import { DatabaseError, messageOf, type TransactionScope, toAppError } from '@tessaline/core'
import type { Change } from '../entities/changes.ts'
import { undoChanges } from '../entities/undo.ts'
import { changesOf, type Entry, failureOf, openActions, type StuckEntry, type UndoneEntry } from '../journal/entries.ts'
import { snapshot } from '../journal/values.ts'
import type { Body } from './body.ts'
import type { Next } from './checkpoint.ts'
import type { Effect } from './effects.ts'
import { resumeActions } from './resume-actions.ts'
import type { Run } from './run.ts'

const PROBLEMS_NAMED = 10

/** A generated write is undone from its changes, and any other step by the user's code, from its result. */
type OwedUndo = { readonly key: string } & ({ readonly changes: readonly Change[] } | { readonly result: unknown })

/** Undoes a durable run that has failed, and commits how it ends. */
export async function compensate(body: Body, error: unknown): Promise<Next> {
  const { run } = body
  const doubts = await settleActions(body, error)
  const stuck = await undoSteps(body, run.journal)
  const problems = [...doubts, ...stuck.flatMap((entry) => entry.problems)]
  const next: Next = problems.length > 0 ? { kind: 'park', problems } : { kind: 'compensated', error }
  await run.commit(stuck, next)
  return next
}

/** The steps among these entries that took effect and are not yet undone, newest first. */
export function owedUndos(entries: readonly Entry[]): OwedUndo[] {
  const undoable = new Set<string>()
  const undone = new Map<string, UndoneEntry>()
  for (const entry of entries) {
    if ((entry.type === 'begin' || entry.type === 'step') && entry.undoable) undoable.add(entry.key)
    if (entry.type === 'undone') undone.set(entry.key, entry)
  }
  return entries.toReversed().flatMap((entry): OwedUndo[] => {
    if ((entry.type !== 'step' && entry.type !== 'end') || !('value' in entry.outcome)) return []
    const { key } = entry
    const earlier = undone.get(key)
    if (earlier && !earlier.left) return []
    if (undoable.has(key)) return [{ key, result: entry.outcome.value }]
    const changes = earlier?.left ?? changesOf([entry])
    return changes.length > 0 ? [{ key, changes }] : []
  })
}

/** An undo that fails does not stop the others. It gives an entry, which the caller commits. */
export async function undoSteps(body: Body, entries: readonly Entry[]): Promise<StuckEntry[]> {
  const { run } = body
  const stuck: StuckEntry[] = []
  for (const owed of owedUndos(entries)) {
    const { key } = owed
    const left = 'changes' in owed ? await undoWrite(run, key, owed.changes) : await undoByHand(body, key, owed.result)
    if (left.length === 0) continue
    const problems = left.slice(0, PROBLEMS_NAMED)
    if (left.length > problems.length) problems.push(`"${key}" has ${left.length - problems.length} more such problems`)
    stuck.push({ type: 'stuck', key, at: run.engine.clock.now(), problems })
  }
  return stuck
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

function undoWrite(run: Run, key: string, changes: readonly Change[]): Promise<string[]> {
  return undoInTransaction(run, key, async (sql) => {
    const { left, problems } = await undoChanges(sql, run.engine.tables, changes)
    return { left: left.length > 0 ? left : undefined, problems }
  })
}

async function undoByHand(body: Body, key: string, result: unknown): Promise<string[]> {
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
