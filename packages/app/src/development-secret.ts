import { randomBytes } from 'node:crypto'
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

/** A random secret kept beside the embedded data, so that tokens outlive a restart and `tessaline token` agrees. */
export async function developmentSecret(root: string): Promise<string> {
  const folder = join(root, '.tessaline')
  const file = join(folder, 'secret')
  const secret = randomBytes(32).toString('hex')
  const draft = `${file}.${secret.slice(0, 8)}`
  await mkdir(folder, { recursive: true })
  await writeFile(draft, secret, { mode: 0o600 })
  // Linking fails if the file exists, so processes that start together end up with one whole secret.
  await link(draft, file).catch((error) => {
    if (error.code !== 'EEXIST') throw error
  })
  await rm(draft)
  return readFile(file, 'utf8')
}
