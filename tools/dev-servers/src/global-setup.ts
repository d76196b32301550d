import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startPostgres } from './postgres.ts'
import { findProgram, postgresAvailable } from './programs.ts'

const OPTIONAL_PROGRAMS = {
  postgres: 'PostgreSQL (the same suites still run on the embedded database)',
  'redis-server': 'Redis and BullMQ',
  pgbouncer: 'PgBouncer',
  chromium: 'the browser',
}

/** Starts the PostgreSQL server that a test run shares, and at the end says what could not be tested. */
export default async function setUp(): Promise<() => Promise<void>> {
  const scratch = await mkdtemp(join(tmpdir(), 'tessaline-tests-'))
  const postgres = postgresAvailable ? await startPostgres() : undefined
  process.env.TESSALINE_TEST_SCRATCH = scratch
  if (postgres) process.env.TESSALINE_TEST_POSTGRES = postgres.url
  return async () => {
    await postgres?.stop()
    await rm(scratch, { recursive: true, force: true })
    for (const [program, subject] of Object.entries(OPTIONAL_PROGRAMS)) {
      if (!findProgram(program)) console.log(`Skipped the tests on ${subject}: ${program} is not installed.`)
    }
  }
}
