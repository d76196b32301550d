import { DatabaseError, DefinitionError, messageOf } from '@tessaline/core'
import pg from 'pg'
import { parse, toClientConfig } from 'pg-connection-string'
import { hangUp } from './silence.ts'

const SSL_MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full']
// The system's own delay is two hours, for which an idle connection to a vanished server would look alive.
const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 }

function refuse(problem: string, fix: string): never {
  throw new DefinitionError(`The database URL ${problem}`, { fix })
}

/** The ways to connect that a URL permits, best first, with `sslmode` read as libpq reads it. */
export function candidateConfigs(url: string, connectionTimeoutMillis: number): pg.ClientConfig[] {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    refuse('does not start with postgres://', 'write it as postgres://user:password@host:5432/database')
  }
  const [base, query] = url.split(/\?(.*)/s)
  const parameters = new URLSearchParams(query)
  const trustsSystem = parameters.get('sslrootcert') === 'system'
  const asksForTls = parameters.get('ssl') === 'true'
  const mode =
    parameters.get('sslmode') ?? process.env.PGSSLMODE ?? (trustsSystem || asksForTls ? 'verify-full' : 'prefer')
  if (!SSL_MODES.includes(mode)) refuse(`has the unknown sslmode "${mode}"`, `use one of ${SSL_MODES.join(', ')}`)
  if (trustsSystem && mode !== 'verify-full')
    refuse('has sslrootcert=system with a weak sslmode', 'use sslmode=verify-full')
  if (trustsSystem) parameters.delete('sslrootcert')
  parameters.delete('uselibpqcompat')
  parameters.set('sslmode', mode === 'allow' ? 'prefer' : mode)
  try {
    const parsed = toClientConfig(parse(`${base}?${parameters}`, { useLibpqCompat: true }))
    const asked = { fallback_application_name: 'tessaline', ...KEEP_ALIVE, connectionTimeoutMillis, ...parsed }
    const plain = { ...asked, ssl: false }
    if (asked.host?.startsWith('/')) return [plain]
    return mode === 'prefer' ? [asked, plain] : mode === 'allow' ? [plain, asked] : [asked]
  } catch (error) {
    return refuse(
      `cannot be used: ${messageOf(error)}`,
      'check its files, and percent-encode special characters in the password',
    )
  }
}

/** Finds the first candidate that the server accepts, and whether a pooler stands in between. */
export async function negotiate(
  candidates: readonly pg.ClientConfig[],
): Promise<{ config: pg.ClientConfig; isPooled: boolean }> {
  let failure: unknown
  for (const config of candidates) {
    const client = new pg.Client({ ...config, query_timeout: config.connectionTimeoutMillis }).on('error', () => {})
    try {
      await client.connect()
      // A pooler makes up the process id that it greets a client with.
      const { rows } = await client.query('select pg_backend_pid() as pid')
      return { config, isPooled: rows[0].pid !== (client as { processID?: number }).processID }
    } catch (error) {
      failure = error
      const isAboutTls = /SSL/.test(messageOf(error)) || (error as { code?: string }).code === '28000'
      if (!isAboutTls) break
    } finally {
      hangUp(client)
    }
  }
  throw connectionFailure(failure)
}

/** Whatever the server's reason, to a caller the database is unavailable. */
export function connectionFailure(error: unknown): DatabaseError {
  const cause = error instanceof AggregateError ? error.errors[0] : error
  return new DatabaseError(new Error(`Could not get a PostgreSQL connection: ${messageOf(cause)}`))
}
