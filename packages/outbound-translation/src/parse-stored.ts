import { parseInput } from '@tessaline/core'
import type { core, ZodType } from 'zod'

/**
 * Parses a value that has been through JSON, or throws `INVALID_DATA` that names each bad field. Where the schema wants
 * a `Date` or a bigint, the text that JSON made of it is taken too.
 */
export async function parseStored<Output>(schema: ZodType<Output>, json: unknown, subject: string): Promise<Output> {
  const first = await schema.safeParseAsync(json)
  if (first.success) return first.data
  const root = { value: structuredClone(json) }
  for (const issue of first.error.issues) revive(root, issue)
  return parseInput(schema, root.value, subject)
}

function revive(root: object, issue: core.$ZodIssue): void {
  if (issue.code !== 'invalid_type') return
  const path = ['value', ...issue.path]
  const key = path.pop() as PropertyKey
  const parent: Record<PropertyKey, unknown> = Object(path.reduce((part, step) => Object(part)[step], root))
  const text = parent[key]
  if (typeof text !== 'string') return
  if (issue.expected === 'date' && /^\d{4}-\d\d-\d\dT/.test(text)) parent[key] = new Date(text)
  if (issue.expected === 'bigint' && /^-?\d+$/.test(text)) parent[key] = BigInt(text)
}
