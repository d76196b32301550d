import { inspect } from 'node:util'
import { AppError, DatabaseError, DefinitionError } from '@tessaline/core'

/** A result. It goes to standard output, where it can be piped. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`)
}

/** Anything else that a person should read. */
export function tell(text: string): void {
  process.stderr.write(`${text}\n`)
}

/** Failures that the framework foresaw are told in words. Anything else is a bug, and keeps its stack. */
export function describeFailure(error: unknown): string {
  if (error instanceof AppError) return `${error.code}: ${error.message}`
  if (error instanceof DefinitionError || error instanceof DatabaseError) return `Error: ${error.message}`
  return inspect(error)
}

const QUIET_MS = 1000
const REPEAT_MS = 10_000

/** Says what is going on once `work` has taken a second, and again every ten. */
export async function withProgress<Result>(doing: string, work: Promise<Result>): Promise<Result> {
  const started = Date.now()
  const report = (): void => {
    tell(`${doing}... (${Math.round((Date.now() - started) / 1000)} s)`)
    timer = setTimeout(report, REPEAT_MS)
  }
  let timer = setTimeout(report, QUIET_MS)
  try {
    return await work
  } finally {
    clearTimeout(timer)
  }
}

export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`
}

/** Quotes text so that it can be pasted into a shell as one word. */
export function shellWord(text: string): string {
  return /^[\w./:@=-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`
}
