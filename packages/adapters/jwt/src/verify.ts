import { AppError, type Claims, type IAuthPort } from '@tessaline/core'
import { errors, type JWTVerifyGetKey, type JWTVerifyOptions, jwtVerify } from 'jose'
import { LRUCache } from 'lru-cache'

/** Bounds how long a token outlives a key that its provider has withdrawn. */
const REMEMBERED_MS = 60_000
const REMEMBERED_CHARACTERS = 4_000_000

/** Checking a signature costs a trip to the thread pool, so genuine tokens are remembered for a while. */
export function createVerifier(key: JWTVerifyGetKey, options: JWTVerifyOptions): IAuthPort['verify'] {
  // Claims are kept as JSON, so that no caller sees what another did to its copy.
  const genuine = new LRUCache<string, { json: string; until: number }>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (_known, token) => token.length,
  })
  return async (token): Promise<Claims> => {
    const known = genuine.get(token)
    if (known && Date.now() < known.until) return JSON.parse(known.json)
    try {
      const { payload } = await verifyWithAnyKey(token, key, { ...options, requiredClaims: ['exp'] })
      const until = Math.min(Number(payload.exp) * 1000, Date.now() + REMEMBERED_MS)
      genuine.set(token, { json: JSON.stringify(payload), until })
      return payload
    } catch (cause) {
      if (cause instanceof AppError) throw cause
      const problem = cause instanceof errors.JWTExpired ? 'has expired' : 'is not valid'
      throw new AppError('UNAUTHORIZED', `The token ${problem}`, { cause })
    }
  }
}

/** While a provider rotates keys that have no `kid`, several match, and jose leaves trying them to its caller. */
async function verifyWithAnyKey(token: string, key: JWTVerifyGetKey, options: JWTVerifyOptions) {
  try {
    return await jwtVerify(token, key, options)
  } catch (error) {
    if (!(error instanceof errors.JWKSMultipleMatchingKeys)) throw error
    const candidates = []
    for await (const candidate of error) candidates.push(candidate)
    return Promise.any(candidates.map((candidate) => jwtVerify(token, candidate, options)))
  }
}
