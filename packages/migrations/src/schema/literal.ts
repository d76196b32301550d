/** A string constant on one line of plain characters, so that no editor or line ending can change its value. */
export function literal(text: string): string {
  const quoted = text.replaceAll("'", "''")
  const escaped = quoted.replace(/[\\\p{Cc}\u2028\u2029\uFEFF]/gu, (character) =>
    character === '\\' ? '\\\\' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
  return escaped === quoted ? `'${quoted}'` : `E'${escaped}'`
}
