import { messageOf, type RunStep } from '@tessaline/core'
import type { Entry } from '../journal/entries.ts'
import type { Mask } from './masking.ts'

/** A journal as an operator reads it: one line for each step, in the order in which they began. */
export function describeSteps(journal: readonly Entry[], problems: readonly string[], mask: Mask): RunStep[] {
  const steps = new Map<string, RunStep>()
  for (const entry of journal) {
    if (entry.type === 'fail') continue
    const { key: name } = entry
    const at = new Date(entry.at)
    const step: RunStep = steps.get(name) ?? { name, status: 'running', startedAt: at, endedAt: null }
    if (entry.type === 'begin' || entry.type === 'again') {
      steps.set(name, { ...step, status: entry.type === 'begin' && entry.wait ? 'waiting' : 'running' })
    } else if (entry.type === 'undone') steps.set(name, { ...step, status: entry.left ? 'undo_failed' : 'undone' })
    else if (!('outcome' in entry)) steps.set(name, { ...step, status: 'in_doubt' })
    else if ('error' in entry.outcome) {
      steps.set(name, { ...step, status: 'failed', endedAt: at, error: String(mask(messageOf(entry.outcome.error))) })
    } else {
      // A bare value has only its step's name to say what it is. Generated writes and reads give rows.
      const isBare = typeof entry.outcome.value === 'string' && entry.type === 'step'
      const result = isBare
        ? '[masked]'
        : mask(entry.outcome.value, /(^| > )(value|action|sql) /.test(name) ? name : '')
      steps.set(name, { ...step, status: 'done', endedAt: at, result })
    }
  }
  const failedUndo = (step: RunStep) =>
    step.status === 'done' && problems.some((problem) => problem.includes(`"${step.name}"`) && /undo/.test(problem))
  return [...steps.values()].map((step) => (failedUndo(step) ? { ...step, status: 'undo_failed' } : step))
}
