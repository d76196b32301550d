import type { ZodType } from 'zod'
import { AppError } from './errors.ts'

const SHOWN_ISSUES = 20

export function isSchema(value: unknown): value is ZodType {
  return typeof (value as ZodType | null | undefined)?.safeParseAsync === 'function'
}

/** Parses an input, or throws `INVALID_DATA` that names each bad field. `subject` reads like `command "checkout"`. */
export async function parseInput<Output>(schema: ZodType<Output>, input: unknown, subject: string): Promise<Output> {
  const result = await schema.safeParseAsync(input)
  if (result.success) return result.data
  const issues = result.error.issues
    .slice(0, SHOWN_ISSUES)
    .map(({ path, message }) => ({ path: path.map(String).join('.'), message }))
  const listed = issues.map(({ path, message }) => (path ? `${path}: ${message}` : message)).join('; ')
  throw new AppError('INVALID_DATA', `Invalid input for ${subject}: ${listed}`, { issues })
}
