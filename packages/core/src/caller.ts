import type { ContextRegistry } from './registry.ts'

export type Claims = Readonly<Record<string, unknown>>

/** Who is calling, as read from a token when the context has no `resolveAuth`. */
export interface AuthContext {
  readonly id: string
  readonly type: string
  readonly email?: string | undefined
  readonly claims?: Claims
}

export type ContextName = [keyof ContextRegistry] extends [never] ? string : keyof ContextRegistry & string

type AuthIn<Context> = Context extends keyof ContextRegistry
  ? ContextRegistry[Context] extends { auth: infer Auth }
    ? Auth
    : never
  : AuthContext | null

/** The `auth` of a definition that names its context. One that names none may have no caller at all. */
export type AuthOf<Context extends string | undefined = undefined> = Context extends string
  ? AuthIn<Context>
  : AuthIn<ContextName> | null

export type RequestHeaders = Readonly<Record<string, string | undefined>>

/** Whose request this is. The context's row scopes bind it; with no context there are none. */
export interface Caller {
  readonly context: string | undefined
  readonly auth: AuthContext | null
  readonly headers: RequestHeaders
}

/** The caller of subscribers, jobs and the command line. */
export const SYSTEM_CALLER: Caller = Object.freeze({ context: undefined, auth: null, headers: Object.freeze({}) })

const BEARER = /^Bearer +(\S+) *$/i

export function bearerToken({
  authorization = '',
}: {
  readonly authorization?: string | undefined
}): string | undefined {
  return BEARER.exec(authorization)?.[1]
}

const isRecord = (value: unknown): value is Claims =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype

/**
 * A null claim is left out, so that a scope which reads it fails closed and does not match every row with a null.
 * Providers often nest theirs, as in `app_metadata.tenant`.
 */
export function withoutNulls(claims: Claims): Claims {
  if (!Object.values(claims).some((value) => value === null || isRecord(value))) return claims
  const given = Object.entries(claims).filter(([, value]) => value !== null)
  return Object.fromEntries(given.map(([name, value]) => [name, isRecord(value) ? withoutNulls(value) : value]))
}
