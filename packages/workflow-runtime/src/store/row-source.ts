/** Columns of a row source are named `c0`, `c1` and so on, so that no field's name can collide with them. */
export function columnAt(index: number): string {
  return `v.c${index}`
}

/** Rows passed as parameters, as the relation `v`. One row is plain values, and more are one array per column. */
export function rowSource(types: readonly string[], isMany: boolean, firstParameter = 1): string {
  const parameters = types.map((type, index) => `$${firstParameter + index}::${type}${isMany ? '[]' : ''}`).join(', ')
  const names = types.map((_type, index) => `c${index}`).join(', ')
  return `${isMany ? `unnest(${parameters})` : `(values (${parameters}))`} as v(${names})`
}

/** The parameters of a `rowSource`. */
export function rowValues(rows: readonly unknown[][]): unknown[] {
  const [first = []] = rows
  return rows.length === 1 ? first : first.map((_value, index) => rows.map((row) => row[index]))
}
