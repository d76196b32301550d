export type ErrorCode =
  | 'INVALID_DATA'
  | 'UNAUTHORIZED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'LIMIT_EXCEEDED'
  | 'RATE_LIMITED'
  | 'UNAVAILABLE'

/** One thing wrong with an input. The path is dotted: `lines.0.quantity`. */
export interface Issue {
  readonly path: string
  readonly message: string
}

/** A failure whose code, message and issues may be shown to the caller. Its cause never is. */
export class AppError extends Error {
  override readonly name = 'AppError'
  readonly code: ErrorCode
  readonly issues: readonly Issue[] | undefined

  constructor(code: ErrorCode, message: string, options?: ErrorOptions & { issues?: readonly Issue[] }) {
    super(message, options)
    this.code = code
    this.issues = options?.issues
  }
}

/** A mistake in an app's definitions or set-up. It stops the boot, and names the file, the cause and the fix. */
export class DefinitionError extends Error {
  override readonly name = 'DefinitionError'
  readonly problem: string
  readonly fix: string
  readonly file: string | undefined

  constructor(problem: string, options: ErrorOptions & { fix: string; file?: string | undefined }) {
    super(`${options.file ? `${options.file}: ` : ''}${problem}\n  Fix: ${options.fix}`, options)
    this.problem = problem
    this.fix = options.fix
    this.file = options.file
  }
}

/** The text of anything thrown, in a form that a text column can hold. It never throws. */
export function messageOf(error: unknown): string {
  try {
    const text = String(error instanceof Error ? error.message || error.name : error)
    return text.replaceAll('\0', '\uFFFD').toWellFormed()
  } catch {
    return 'Something was thrown that has no text'
  }
}
