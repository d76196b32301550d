import { stored } from './stored.ts'

export interface Session {
  readonly token: string
  readonly name: string
}

export const session = stored<Session | null>('session', null)
