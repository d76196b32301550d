import { type AuthContext, withoutNulls } from '@tessaline/core'

type Branch = Readonly<Record<string, unknown>>

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null

function holdsNull(value: unknown): boolean {
  return value === null || (isBranch(value) && Object.values(value).some(holdsNull))
}

/** The path at which `filter` has a null and `without` has `undefined`. */
function vanishedNull(filter: unknown, without: unknown): string[] | undefined {
  if (filter === null && without === undefined) return []
  if (!isBranch(filter) || !isBranch(without)) return undefined
  for (const key of Object.keys(filter)) {
    const path = key in without && vanishedNull(filter[key], without[key])
    if (path) return [key, ...path]
  }
  return undefined
}

/**
 * A scope may ask for nulls, but one that came from `auth` would show a caller with no tenant every row with none. To
 * tell the two apart, the scope is asked again with the nulls of `auth` left out.
 */
export function refuseNullsOfAuth(filter: unknown, where: (auth: AuthContext) => unknown, auth: AuthContext): void {
  if (!holdsNull(filter)) return
  let without: unknown
  try {
    without = where(withoutNulls({ ...auth }) as unknown as AuthContext)
  } catch {
    // It took another branch, so it tests for the null itself.
    return
  }
  const path = vanishedNull(filter, without)
  if (path) throw new Error(`scope.${path.join('.')} is a null from auth; to match null rows on purpose, add "?? null"`)
}
