import { isUtf8 } from 'node:buffer'
import { AppError } from '@tessaline/core'
import secureJson from 'secure-json-parse'

const QUOTE = 0x22
const BACKSLASH = 0x5c
const OPEN_LIST = 0x5b
const CLOSE_LIST = 0x5d
const OPEN_OBJECT = 0x7b
const CLOSE_OBJECT = 0x7d

export function tooDeep(maxDepth: number): AppError {
  return new AppError('LIMIT_EXCEEDED', `The input is nested more than ${maxDepth} levels deep`)
}

/** Parses a caller's JSON. Depth is checked on the text, so nothing is built for input that will be refused. */
export function parseJson(text: string, maxDepth: number, subject: string): unknown {
  checkDepth(text, maxDepth)
  try {
    return secureJson.parse(text)
  } catch (error) {
    // The parser's own message quotes the text, which may hold a password.
    const reason = String(error).includes('forbidden prototype') ? 'sets an object prototype' : 'is not valid JSON'
    throw new AppError('INVALID_DATA', `${subject} ${reason}`)
  }
}

/** A request with no body stands for `{}`. */
export function parseBody(body: unknown, maxDepth: number): unknown {
  if (!Buffer.isBuffer(body) || body.length === 0) return {}
  // Decoding would put U+FFFD in place of each such byte, and that would be stored.
  if (!isUtf8(body)) throw new AppError('INVALID_DATA', 'The body is not valid UTF-8')
  return parseJson(body.toString(), maxDepth, 'The body')
}

function checkDepth(text: string, maxDepth: number): void {
  let depth = 0
  let quoted = false
  for (let index = 0; index < text.length; index++) {
    const char = text.charCodeAt(index)
    if (quoted) {
      if (char === BACKSLASH) index++
      else if (char === QUOTE) quoted = false
    } else if (char === QUOTE) quoted = true
    else if (char === CLOSE_LIST || char === CLOSE_OBJECT) depth--
    else if ((char === OPEN_LIST || char === OPEN_OBJECT) && ++depth > maxDepth) throw tooDeep(maxDepth)
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
