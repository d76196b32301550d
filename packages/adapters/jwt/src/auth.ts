import type { IAuthPort } from '@tessaline/core'
import { type KeySetOptions, keySetAuth } from './key-set.ts'
import { type SecretOptions, sharedSecretAuth } from './shared-secret.ts'

export type JwtOptions = SecretOptions | KeySetOptions

/** JSON Web Tokens, signed with a secret of the app's own, or by an identity provider that publishes its keys. */
export function jwtAuth(options: JwtOptions): IAuthPort {
  return 'jwksUrl' in options && options.jwksUrl ? keySetAuth(options) : sharedSecretAuth(options as SecretOptions)
}
