import { DefinitionError } from '@tessaline/core'

const HOUR = 3_600_000

const DEFAULTS = {
  /** How long a durable run stays with a process that has stopped renewing it. */
  leaseMs: 15_000,
  /** How often a worker looks for due runs that it was not told of. */
  pollMs: 1000,
  /** The most runs of one command that a worker resumes at a time. */
  concurrency: 200,
  /** The most transactions that one command has open at a time in this process. */
  transactionsPerCommand: 20,
  /** How long a body may await something that is not a step. Keep it below `leaseMs`. */
  idleMs: 5000,
  /** How long conflicts are retried, and how long a command waits for its turn. */
  conflictBudgetMs: 30_000,
  /** The time-out of an action that sets none. */
  actionTimeoutMs: 300_000,
  /** How often an action whose outcome is unknown runs again. */
  inDoubtRetries: 3,
  undoRetries: 3,
  /** The first delay between tries of an action or an undo. It doubles. */
  retryDelayMs: 250,
  /** How long an idempotency key that a caller sent, and a result that waits to be fetched, are kept. */
  resultRetentionMs: 24 * HOUR,
  /** How long the audit row of a run that succeeded is kept. */
  retentionMs: 30 * 24 * HOUR,
  /** How long the audit row of a failed run or an operator's action is kept. */
  failedRetentionMs: Number.POSITIVE_INFINITY,
}

export type Settings = Readonly<typeof DEFAULTS>
export type WorkflowSettings = { readonly [Name in keyof Settings]?: number | undefined }

export function resolveSettings(given: WorkflowSettings = {}): Settings {
  const chosen = Object.entries(given).filter(([, value]) => value !== undefined)
  for (const [name, value] of chosen) {
    if (!(name in DEFAULTS)) {
      throw new DefinitionError(`The workflow setting "${name}" is unknown`, {
        fix: `use ${Object.keys(DEFAULTS).join(', ')}`,
      })
    }
    const least = name.endsWith('Retries') ? 0 : 1
    if (typeof value !== 'number' || !(value >= least)) {
      throw new DefinitionError(`The workflow setting "${name}" is ${value}`, { fix: `use a number from ${least} up` })
    }
  }
  return { ...DEFAULTS, ...Object.fromEntries(chosen) }
}
