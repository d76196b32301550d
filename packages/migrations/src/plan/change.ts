/** One step from a schema towards another. */
export interface Change {
  readonly description: string
  readonly statements: readonly string[]
  /** Set when the step drops or narrows data: the `table` or `table.column` to name in `allow`. */
  readonly needs?: string | undefined
}

/** Old name to new: `{ product: 'item' }` for a table, and `{ 'product.title': 'name' }` for a column. */
export type Renames = Readonly<Record<string, string>>

/** What the user has asked for by name. */
export interface Consent {
  /** The tables (`product`) and columns (`product.title`) that may be dropped or narrowed. */
  readonly allow?: readonly string[] | undefined
  readonly renames?: Renames | undefined
}

export function scriptOf(changes: readonly Change[]): string {
  return changes
    .map(({ description, statements }) => `-- ${description}\n${statements.map((sql) => `${sql};\n`).join('')}`)
    .join('\n')
}
