const LONGEST_NAME = 200

export const NAME_RULE = `text of 1 to ${LONGEST_NAME} characters, with no NUL`

/** Whether this can name an event or a subscriber: it must fit an index and a notification. */
export function isStorableName(name: unknown): name is string {
  return typeof name === 'string' && name !== '' && name.length <= LONGEST_NAME && isStorableText(name)
}

export function isStorableText(text: string): boolean {
  return !text.includes('\0') && text.isWellFormed()
}
