import type { RunStatus, RunView } from '@tessaline/core'
import { isTransient, TessalineError } from './error.ts'
import { type Transport, toJson } from './transport.ts'
import { backoffMs, sleep } from './waiting.ts'

const LONGEST_WAIT_MS = 2000

export interface RunProgress {
  readonly runId: string
  readonly status: RunStatus
  /** Tags of the entities that it wrote, where the server said. They match those of `graph`'s `onRead`. */
  readonly entities?: readonly string[] | undefined
}

export interface RunOptions {
  /** Stops the waiting. The run itself goes on. */
  readonly signal?: AbortSignal | undefined
  /** Called whenever the run is seen in a new status. */
  readonly onRun?: ((run: RunProgress) => void) | undefined
  /** Further tries after a network failure. The default is 5. */
  readonly retries?: number | undefined
}

export interface CommandOptions extends RunOptions {
  /** The default is a new UUID for each call. */
  readonly idempotencyKey?: string | undefined
}

/** Browsers keep `crypto.randomUUID` from pages on plain HTTP. */
export function randomUuid(): string {
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (place) => {
    const [random = 0] = crypto.getRandomValues(new Uint8Array(1))
    return (place === 'x' ? random % 16 : 8 + (random % 4)).toString(16)
  })
}

async function retrying<Result>(
  call: () => Promise<Result>,
  mayRetry: (error: TessalineError) => boolean,
  { signal, retries = 5 }: RunOptions,
): Promise<Result> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await call()
    } catch (error) {
      if (attempt >= retries || !(error instanceof TessalineError && mayRetry(error))) throw error
      await sleep(error.retryAfterMs ?? backoffMs(attempt + 1, LONGEST_WAIT_MS), signal)
    }
  }
}

// A 503 that names no wait came from the command itself, which failed and freed its key: a retry would run it again.
const wasNotAnswered = ({ code, retryAfterMs }: TessalineError) =>
  code === 'NETWORK' || (code === 'UNAVAILABLE' && retryAfterMs !== undefined)

export async function runCommand(transport: Transport, name: string, input: unknown, options: CommandOptions) {
  const headers = { 'idempotency-key': options.idempotencyKey ?? randomUuid() }
  const call = { body: toJson(input), headers, signal: options.signal }
  const path = `command/${encodeURIComponent(name)}`
  const send = () => transport.json<{ runId: string; status?: RunStatus; data?: unknown }>(path, call)
  const { body, entities } = await retrying(send, wasNotAnswered, options)
  const { runId, status, data } = body
  options.onRun?.({ runId, status: status ?? 'succeeded', entities })
  return status ? followRun(transport, runId, options, status) : data
}

export async function followRun(transport: Transport, runId: string, options: RunOptions, known?: RunStatus) {
  const { signal, onRun } = options
  const read = () => transport.json<{ data: RunView }>(`runs/${encodeURIComponent(runId)}`, { signal })
  let seen = known
  for (let polls = 0; ; polls++) {
    if (seen) await sleep(backoffMs(polls / 2, LONGEST_WAIT_MS), signal)
    // The run outlives a restart of the server, so the wait for it does too.
    const answer = await retrying(read, isTransient, { retries: 30, ...options }).catch((error) => {
      throw error instanceof TessalineError ? Object.assign(error, { runId }) : error
    })
    const { status, result, error } = answer.body.data
    if (status !== seen) onRun?.({ runId, status })
    seen = status
    if (status === 'compensated' || status === 'needs_attention') {
      throw new TessalineError(error?.code ?? 'INTERNAL', error?.message ?? `The run ended as ${status}`, { runId })
    }
    // A run that still goes on has a result once it has called `step.respond`.
    if (status === 'succeeded' || (result !== undefined && status !== 'compensating')) return result ?? null
  }
}
