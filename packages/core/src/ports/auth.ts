import type { Claims } from '../caller.ts'
import type { Adapter } from './adapter.ts'

export interface TokenRequest {
  readonly id: string
  readonly type: string
  readonly email?: string | undefined
  /** Further claims. They cannot replace `sub`, `type` or `exp`. */
  readonly claims?: Claims | undefined
  /** Seconds. The default is one hour. */
  readonly expiresIn?: number | undefined
}

export interface IAuthPort extends Adapter {
  /** The claims of a genuine token that has an `exp` in the future. Anything else is `UNAUTHORIZED`. */
  verify(token: string): Promise<Claims>
  issue(request: TokenRequest): Promise<string>
}
