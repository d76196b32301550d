import type { Change } from '../entities/changes.ts'

export type Outcome = { readonly value: unknown } | { readonly error: unknown }

interface OfStep {
  /** The step's name and occurrence, such as `action charge #1`. */
  readonly key: string
  /** Milliseconds since the epoch. */
  readonly at: number
}

/** A step that ran inside a transaction, or needed none. */
export interface StepEntry extends OfStep {
  readonly type: 'step'
  readonly outcome: Outcome
  readonly changes?: readonly Change[] | undefined
  readonly touched?: readonly string[] | undefined
  /** It has an undo of the user's, which only a replay can supply. */
  readonly undoable?: boolean | undefined
  /** A fingerprint of its arguments. */
  hint?: string | undefined
  /** The entity whose rows it read, under the name that the step used. */
  readonly read?: string | undefined
  /** Those rows with their ids, where the result lacks them. */
  readonly identified?: unknown
  /** For a nested call that failed: the places of the signals that it took in steps that were rolled back. */
  readonly signals?: readonly number[] | undefined
}

/** An action or a wait has begun. It is committed before the action starts. */
export interface BeginEntry extends OfStep {
  readonly type: 'begin'
  readonly undoable?: boolean | undefined
  readonly wait?: { readonly signal: string | undefined; readonly until: number | undefined } | undefined
}

export interface EndEntry extends OfStep {
  readonly type: 'end'
  readonly outcome: Outcome
  /** The place, among the run's signals, of the one that ended this wait. */
  readonly signal?: number | undefined
}

/** `again`: an action runs again because its process died. `unknown`: it was given up on, until an operator acts. */
export interface DoubtEntry extends OfStep {
  readonly type: 'again' | 'unknown'
}

/** From here on the run is being undone, and no result reaches its body. */
export interface FailEntry {
  readonly type: 'fail'
  readonly at: number
  readonly error: unknown
}

export interface UndoneEntry extends OfStep {
  readonly type: 'undone'
  /** What could not be undone, and is tried again when an operator says so. */
  readonly left?: readonly Change[] | undefined
}

/** An undo failed, or left something. */
export interface StuckEntry extends OfStep {
  readonly type: 'stuck'
  readonly problems: readonly string[]
}

/** Results reach the body in the order of their entries, on the first run and on every replay. */
export type Entry = StepEntry | BeginEntry | EndEntry | DoubtEntry | FailEntry | UndoneEntry | StuckEntry

export interface Signal {
  readonly name: string
  readonly data: unknown
}

export function failureOf(journal: readonly Entry[]): FailEntry | undefined {
  return journal.find((entry) => entry.type === 'fail')
}

export function changesOf(entries: readonly Entry[]): Change[] {
  const changes: Change[] = []
  for (const entry of entries) if (entry.type === 'step' && entry.changes) changes.push(...entry.changes)
  return changes
}

/** The places, among the run's signals, of those that this entry has used up. */
export function signalsUsedBy(entry: Entry): readonly number[] {
  if (entry.type === 'end' && entry.signal !== undefined) return [entry.signal]
  return (entry.type === 'step' && entry.signals) || []
}

/** Actions that have begun and have no outcome. */
export function openActions(journal: readonly Entry[]): string[] {
  const open = new Set<string>()
  for (const entry of journal) {
    if (entry.type === 'begin' && !entry.wait) open.add(entry.key)
    if (entry.type === 'end') open.delete(entry.key)
  }
  return [...open]
}
