import { messageOf, type RunStep, redactText } from '@tessaline/core'
import type { Entry } from './entries.ts'
import { withoutFingerprints } from './values.ts'

const LONGEST_ERROR = 1000

/** A step with neither its input nor its result, so that it can outlast the journal. */
export interface StepOutline {
  readonly key: string
  readonly name: string
  readonly status: RunStep['status']
  readonly startedAt: number
  readonly endedAt: number | null
  readonly error?: string | undefined
}

function shown(error: unknown): string {
  return redactText(messageOf(error)).slice(0, LONGEST_ERROR).toWellFormed()
}

function effectOf(entry: Exclude<Entry, { type: 'fail' }>): Partial<StepOutline> {
  switch (entry.type) {
    case 'begin':
      return { status: entry.wait ? 'waiting' : 'running' }
    case 'again':
      return { status: 'running' }
    case 'unknown':
      return { status: 'in_doubt' }
    case 'undone':
      return { status: 'undone', error: undefined }
    case 'stuck':
      return { status: 'undo_failed', error: shown(entry.problems.join('; ')) }
    default:
      return 'error' in entry.outcome
        ? { status: 'failed', endedAt: entry.at, error: shown(entry.outcome.error) }
        : { status: 'done', endedAt: entry.at }
  }
}

/** One line for each step, in the order in which they began. */
export function outlineSteps(journal: readonly Entry[]): StepOutline[] {
  const steps = new Map<string, StepOutline>()
  const occurrences = new Map<string, number>()
  const nameOf = (key: string): string => {
    const name = withoutFingerprints(key).replace(/ #\d+$/, '')
    occurrences.set(name, (occurrences.get(name) ?? 0) + 1)
    return `${name} #${occurrences.get(name)}`
  }
  for (const entry of journal) {
    if (entry.type === 'fail') continue
    const step: StepOutline = steps.get(entry.key) ?? {
      key: entry.key,
      name: nameOf(entry.key),
      status: 'running',
      startedAt: entry.at,
      endedAt: null,
    }
    steps.set(entry.key, { ...step, ...effectOf(entry) })
  }
  return [...steps.values()]
}
