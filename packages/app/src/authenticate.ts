import {
  AppError,
  type AuthContext,
  type AuthenticatedCaller,
  bearerToken,
  type Claims,
  type IAuthPort,
  type QueryService,
  type RequestHeaders,
  withoutNulls,
} from '@tessaline/core'
import type { ContextConfig, TokenClaims } from './config.ts'

function readClaims(claims: Claims): Partial<AuthContext> {
  const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)
  return { id: text(claims.sub), type: text(claims.type), email: text(claims.email), claims }
}

export interface Gate {
  readonly name: string
  readonly config: ContextConfig
  readonly tokens: IAuthPort
  readonly query: QueryService
}

async function resolve(
  { config, query }: Gate,
  claims: Claims | null,
  headers: RequestHeaders,
): Promise<Partial<AuthContext> | null> {
  if (!config.resolveAuth) return claims && readClaims(claims)
  try {
    return (await config.resolveAuth(claims as TokenClaims | null, { headers, query })) ?? null
  } catch (error) {
    // One written for tokens alone trips over the null, which says no more than that nobody is signed in.
    if (claims === null && error instanceof TypeError && /\bnull\b/.test(error.message)) return null
    throw error
  }
}

/** Decides who is calling a context, and whether they may. */
export async function authenticate(gate: Gate, headers: RequestHeaders): Promise<AuthenticatedCaller> {
  const { name, config, tokens } = gate
  const { actor = name } = config
  let claims: Claims | null = null
  if (headers.authorization) {
    const token = bearerToken(headers)
    if (token) claims = withoutNulls(await tokens.verify(token))
    else if (!config.resolveAuth)
      throw new AppError('UNAUTHORIZED', 'The Authorization header must be "Bearer <token>"')
  }
  const auth = await resolve(gate, claims, headers)
  const expiresAt = typeof claims?.exp === 'number' ? claims.exp * 1000 : undefined
  if (auth === null) {
    if (claims) throw new AppError('UNAUTHORIZED', `The context "${name}" does not accept this token`)
    if (!config.public)
      throw new AppError('UNAUTHORIZED', `The context "${name}" needs a bearer token of type "${actor}"`)
    return { context: name, auth, headers, expiresAt }
  }
  if (typeof auth.id !== 'string' || auth.id === '')
    throw new AppError('UNAUTHORIZED', 'The credentials name no caller')
  const type = auth.type ?? (claims ? claims.type : actor)
  if (type !== actor) throw new AppError('FORBIDDEN', `The context "${name}" is for callers of type "${actor}"`)
  return { context: name, auth: (auth.type ? auth : { ...auth, type }) as AuthContext, headers, expiresAt }
}
