import { randomInt } from 'node:crypto'
import { AppError, type Caller, type Cause, messageOf } from '@tessaline/core'
import { changedIds } from '../entities/changes.ts'
import { changesOf, type Entry, failureOf } from '../journal/entries.ts'
import { outlineSteps } from '../journal/outline.ts'
import { seal } from '../journal/sealing.ts'
import { encode, snapshot } from '../journal/values.ts'
import { type Checkpoint, type Failure, markFailed } from '../store/checkpoints.ts'
import { answerKey, claimKey, freeKey } from '../store/keys.ts'
import type { KeptAnswer, RunKey } from './idempotency.ts'
import { keepResult } from './kept-result.ts'
import type { Held } from './messages.ts'
import type { Run } from './run.ts'

const CREDENTIAL = /auth|cookie|token|secret|key|signature|hmac|pass|session|credential|jwt|assertion|csrf|xsrf|otp/i
const LONGEST_MESSAGE = 4000

/** What follows a commit, where it is not more steps. */
export type Next =
  | { readonly kind: 'succeed'; readonly value: unknown; readonly held: readonly Held[] }
  | { readonly kind: 'wait'; readonly ms: number }
  | { readonly kind: 'park'; readonly problems: readonly string[] }
  | { readonly kind: 'compensated'; readonly error: unknown }

/** What stays the same for all of a run's life. */
export interface Beginning {
  readonly input: unknown
  readonly caller: Caller
  readonly cause: Cause | undefined
  readonly key: RunKey | undefined
  /** Encrypts the result that is kept for the run route. */
  readonly resultKey: string | undefined
  readonly startedAt: number
  readonly traceparent: string | undefined
}

/** The `start` column: the beginning, and the entries of the first commit. */
export interface Start extends Beginning {
  readonly entries: Entry[]
}

export function toFailure(error: unknown): Failure {
  const message = messageOf(error).slice(0, LONGEST_MESSAGE).toWellFormed()
  return { code: error instanceof AppError ? error.code : 'INTERNAL', message }
}

function startPayload({ beginning }: Run, entries: Entry[]): string {
  const { caller, input } = beginning
  const headers = Object.fromEntries(Object.entries(caller.headers).filter(([name]) => !CREDENTIAL.test(name)))
  const stored = { context: caller.context, auth: snapshot(caller.auth), headers }
  return encode({ ...beginning, input: snapshot(input), caller: stored, entries } satisfies Start)
}

/** Decides what a commit writes. `answer` is what the caller will be told once it has committed. */
export function buildCheckpoint(run: Run, entries: Entry[], next: Next | undefined, answer: KeptAnswer | undefined) {
  const { lease, header, engine } = run
  const checkpoint: Checkpoint = { header, statements: [] }
  const { statements } = checkpoint
  const { key, resultKey } = run.beginning
  const isEnd = next?.kind === 'succeed' || next?.kind === 'compensated'
  if (lease) checkpoint.held = { fence: lease.fence, isCancelled: run.isCancelled }
  if (isEnd) {
    const changes = changesOf(lease ? [...run.journal, ...entries] : entries)
    const rows = changes.length > 0 ? changedIds(engine.tables, changes) : undefined
    checkpoint.audit =
      next.kind === 'succeed'
        ? { status: 'succeeded', rows, result: run.isUnwatched ? keepResult(resultKey, next.value) : undefined }
        : { status: 'compensated', rows, failure: toFailure(next.error), steps: outlineSteps(run.journal) }
  } else if (!lease) {
    const fence = next?.kind === 'wait' ? undefined : randomInt(2 ** 31)
    checkpoint.start = {
      payload: startPayload(run, entries),
      fence,
      ms: next?.kind === 'wait' ? next.ms : engine.settings.leaseMs,
    }
  } else {
    if (entries.length > 0) checkpoint.journal = { position: run.journal.length, entries: encode(entries) }
    const failure = failureOf(entries)
    if (failure) statements.push(markFailed(run.id, toFailure(failure.error)))
    if (next?.kind === 'wait') statements.push(lease.ending({ kind: 'later', ms: next.ms }))
    if (next?.kind === 'park') {
      statements.push(lease.ending({ kind: 'failed', error: next.problems.join('\n'), permanent: true }))
    }
  }
  if (key) {
    const sealed = answer ? seal(key.secret, answer) : null
    const keptMs = isEnd ? key.keptMs : undefined
    if (!lease)
      statements.push(claimKey(key.hash, { runId: run.id, fingerprint: key.fingerprint, answer: sealed }, keptMs))
    else if (next?.kind === 'compensated') statements.push(freeKey(key.hash))
    else if (sealed) statements.push(answerKey(key.hash, sealed, keptMs))
  }
  return checkpoint
}
