import { cacheContract, lockingContract } from '@tessaline/contracts'
import { type IDatabasePort, migrateEngines } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { beforeAll, expect, test } from 'vitest'
import { sqlAdapterMigrations, sqlCache, sqlLocking } from './index.ts'

describeDatabases('sql adapter', (open) => {
  let database: IDatabasePort
  beforeAll(async () => {
    database = await open()
    await migrateEngines(database, [sqlAdapterMigrations])
  })

  cacheContract('sql', () => sqlCache(database))
  lockingContract('sql', () => sqlLocking(database))

  test('writes clear expired rows away, and keep live ones', async () => {
    const cache = sqlCache(database)
    await cache.set('live', 'yes', 600_000)
    for (let index = 0; index < 450; index++) await cache.set(`expired-${index}`, 'x', -1)
    const { rowCount } = await database.query({ text: 'select from tessaline.cache where expires_at < now()' })
    expect(rowCount).toBeLessThan(200)
    expect(await cache.get('live')).toBe('yes')
  })
})
