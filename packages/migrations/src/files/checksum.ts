import { createHash } from 'node:crypto'

/** A file's text without what editors and Git add to it: a byte-order mark, and carriage returns before line feeds. */
export function normalize(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n')
}

export function checksumOf(text: string): string {
  return createHash('sha256').update(normalize(text).trimEnd()).digest('hex')
}
