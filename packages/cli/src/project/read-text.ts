import { isUtf8 } from 'node:buffer'
import { readFileSync } from 'node:fs'
import { DefinitionError, messageOf } from '@tessaline/core'

/** Gives UTF-8 text without its byte-order mark. `file` names its source in errors. */
export function decodeText(bytes: Uint8Array, file: string): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes)
  throw new DefinitionError('It is not UTF-8 text', { file, fix: 'save it with the encoding UTF-8' })
}

export function readText(path: string, file: string): string {
  let bytes: Buffer
  try {
    bytes = readFileSync(path)
  } catch (error) {
    throw new DefinitionError(`It cannot be read: ${messageOf(error)}`, { file, fix: 'check the path' })
  }
  return decodeText(bytes, file)
}
