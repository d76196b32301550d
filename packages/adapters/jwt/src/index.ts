export { type JwtOptions, jwtAuth } from './auth.ts'
export type { KeySetOptions } from './key-set.ts'
export type { SecretOptions } from './shared-secret.ts'
