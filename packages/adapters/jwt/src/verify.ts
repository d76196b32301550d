import { AppError, type Claims } from '@tessaline/core'
import { errors, type JWTVerifyGetKey, type JWTVerifyOptions, jwtVerify } from 'jose'

export async function verifyToken(token: string, key: JWTVerifyGetKey, options: JWTVerifyOptions): Promise<Claims> {
  try {
    return (await jwtVerify(token, key, { ...options, requiredClaims: ['exp'] })).payload
  } catch (cause) {
    if (cause instanceof AppError) throw cause
    const problem = cause instanceof errors.JWTExpired ? 'has expired' : 'is not valid'
    throw new AppError('UNAUTHORIZED', `The token ${problem}`, { cause })
  }
}
