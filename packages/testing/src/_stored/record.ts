// Records a database with work of every kind in flight, as this version stores it. Run it once for each new format:
//   node --conditions=@tessaline/source --import tsx packages/testing/src/_stored/record.ts format-2
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { memoryLogger } from '@tessaline/adapter-memory'
import { createApp } from '@tessaline/app'
import { migrateEngines } from '@tessaline/core'
import { findProgram, startPostgres, waitFor } from '@tessaline/dev-servers'
import { applyMigrations, generateMigration } from '@tessaline/migrations'
import { depot } from '../_depot.ts'

const folder = join(import.meta.dirname, process.argv[2])
const directory = join(folder, 'migrations')
const postgres = await startPostgres()
const { definitions, outside } = depot()
const open = (role) =>
  createApp({
    definitions,
    role,
    mode: 'production',
    env: { DATABASE_URL: postgres.url, JWT_SECRET: 'only-for-recording-0123456789-abcdef' },
    adapters: { logger: memoryLogger() },
    settings: { commands: { undoRetries: 0 } },
  })
const caller = { context: 'counter', auth: { id: 'buyer', type: 'counter' }, headers: {} }
const checkout = (app, input) =>
  app.api.runCommand('checkout', input, { caller, idempotencyKey: `key-${input.label}`, answerWithinMs: 10_000 })

const app = await open('all')
await generateMigration({ catalog: app.catalog, directory, name: 'depot' })
await migrateEngines(app.database, app.engineMigrations)
await applyMigrations({ database: app.database, directory })
await app.start()
await checkout(app, { label: 'finished' })
await app.operations.jobs.runNow('count-parcels')
await app.settle()
Object.assign(outside, { courierError: 'Closed', stampError: 'Out of ink', refundError: 'Bank is closed' })
await checkout(app, { label: 'troubled' })
await checkout(app, { label: 'asleep', holdMs: 3_600_000 })
await checkout(app, { label: 'parked', card: 'stolen' })
await app.settle()
await app.stop()

const front = await open('api')
await front.start()
await checkout(front, { label: 'undelivered' })
await waitFor(async () => (await front.operations.deliveries.backlog()).waiting === 2)
await front.stop()

const dump = execFileSync(findProgram('pg_dump'), ['--inserts', '--no-owner', postgres.url], { encoding: 'utf8' })
const statements = dump.replace(/^(--|SET |SELECT pg_catalog.set_config|\\).*\n/gm, '').replace(/\n{2,}/g, '\n')
writeFileSync(join(folder, 'database.sql'), `-- Recorded at ${new Date().toISOString()}${statements}`)
await postgres.stop()
