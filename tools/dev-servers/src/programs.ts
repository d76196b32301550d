import { existsSync, readdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const DEBIAN_POSTGRES = '/usr/lib/postgresql'

/** Looks on the PATH, and where Debian keeps PostgreSQL's and PgBouncer's programs. */
export function findProgram(name: string): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => +b - +a) : []
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    '/usr/sbin',
  ]
  return folders.map((folder) => join(folder, name)).find(existsSync)
}

export function requireProgram(name: string): string {
  const path = findProgram(name)
  if (!path) throw new Error(`${name} is not installed`)
  return path
}

export const postgresAvailable = Boolean(findProgram('initdb') && findProgram('postgres'))
export const redisAvailable = Boolean(findProgram('redis-server'))
