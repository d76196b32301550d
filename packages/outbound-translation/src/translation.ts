/** The call worked, and nothing comes back. */
export interface Done {
  readonly ok: true
  readonly targetId?: undefined
  readonly command?: undefined
}

/** The call worked, and the slice's target command is run with `{ ...command, id: targetId }`. */
export interface Commanded<Command> {
  readonly ok: true
  readonly targetId: string
  readonly command: Command
}

export interface FailureOptions {
  /** Waits this long before the next attempt, in place of the backoff. It still uses up a retry. */
  readonly retryAfterMs?: number | undefined
  /** Abandons the item at once. */
  readonly permanent?: boolean | undefined
}

export interface Failed extends FailureOptions {
  readonly ok: false
  readonly message: string
}

/** What `translate` gives. */
export type Translation<Command = unknown> = Done | Commanded<Command> | Failed

export function ok(): Done
export function ok<const Command>(targetId: string, command: Command): Commanded<Command>
export function ok(...given: [] | [targetId: string, command: unknown]): Done | Commanded<unknown> {
  return given.length === 0 ? { ok: true } : { ok: true, targetId: given[0], command: given[1] }
}

/** The call failed. It is tried again while the item has retries left. */
export function err(message: string, options?: FailureOptions): Failed {
  return { ...options, ok: false, message }
}
