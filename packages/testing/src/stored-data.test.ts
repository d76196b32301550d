import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describeDatabases } from '@tessaline/dev-databases'
import { requireMigrated } from '@tessaline/migrations'
import { expect, it, onTestFinished } from 'vitest'
import { depot } from './_depot.ts'
import { createTestApp } from './index.ts'

const STORED = join(import.meta.dirname, '_stored')
const FORMATS = readdirSync(STORED).filter((name) => name.startsWith('format-'))

async function restore(database, format) {
  const text = readFileSync(join(STORED, format, 'database.sql'), 'utf8')
  await database.query({ text, script: true })
  return new Date(/Recorded at (\S+)/.exec(text)[1])
}

describeDatabases('stored data', (open) => {
  it.each(FORMATS)('of %s opens whole, and its work in flight is finished', async (format) => {
    const database = await open()
    const now = await restore(database, format)
    const { definitions, outside } = depot()
    const app = await createTestApp({ definitions, now, adapters: { database } })
    onTestFinished(() => app.stop())
    await requireMigrated({ database, catalog: app.catalog, directory: join(STORED, format, 'migrations') })

    const buyer = app.as('counter', { id: 'buyer' })
    const again = await buyer.command('checkout', { label: 'finished' }, { idempotencyKey: 'key-finished' })
    expect(again).toMatchObject({ label: 'finished', created_at: expect.any(Date) })
    expect(await app.operations.runs.retry({})).toBe(1)
    expect(await app.operations.deliveries.redrive({})).toBe(1)
    await app.clock.advance(3_600_000)
    await app.settle()

    const parcels = await app.query.graph({
      entity: 'parcel',
      fields: ['label', 'tracking', 'stamps.$count'],
      sort: { label: 'asc' },
    })
    expect(parcels).toEqual(
      ['asleep', 'finished', 'troubled', 'undelivered'].map((label) => ({
        label,
        tracking: expect.any(String),
        stamps_count: 1,
      })),
    )
    // The parked run's charge was refunded, and none was made again.
    expect(outside.charged).toBe(-1)
    expect(outside.booked).toHaveLength(3)
    expect((await app.operations.jobs.history()).rows.at(-1)).toMatchObject({ result: { parcels: 1 } })
  })

  it('from a newer version is refused', async () => {
    const database = await open()
    await restore(database, FORMATS[0])
    await database.query({
      text: `insert into tessaline.engine_migration values ('event-bus', 999, 'from the future')`,
    })
    await expect(createTestApp({ definitions: depot().definitions, adapters: { database } })).rejects.toThrow(
      'newer than this code',
    )
  })
})
