import { resolveAdapter } from '@tessaline/app'
import { loadConfig } from '../project/load-project.ts'
import { print } from '../terminal.ts'

interface TokenOptions {
  readonly root: string
  readonly type: string
  readonly id: string
  readonly email?: string
  readonly claim?: Readonly<Record<string, string>>
  readonly expiresIn?: number
}

/** Opens no database, so it works beside a running `dev`. */
export async function token({ root: folder, type, id, email, claim, expiresIn }: TokenOptions): Promise<void> {
  const { root, config } = await loadConfig(folder)
  const auth = await resolveAdapter.auth({ root, adapters: config.adapters })
  print(await auth.issue({ type, id, email, claims: claim, expiresIn }))
  await auth.close?.()
}
