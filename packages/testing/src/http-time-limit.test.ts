import { createPostgresDatabase, postgresAvailable, waitFor } from '@tessaline/dev-servers'
import { describe, expect, it } from 'vitest'
import { useApp } from './_http/served-app.ts'

describe.skipIf(!postgresAvailable)('statementTimeoutMs', () => {
  const suite = useApp(async () => ({ env: { DATABASE_URL: await createPostgresDatabase() } }))

  it.each([
    ['graph', { entity: 'product' }],
    ['query/list-products', {}],
  ])('cancels a statement of %s that outlasts it, and lets one within it end', async (path, body) => {
    const { database } = suite.app
    const [strict, patient] = [
      await suite.serve({ limits: { statementTimeoutMs: 100 } }),
      await suite.serve({ limits: { statementTimeoutMs: 60_000 } }),
    ]
    const lock = database.begin()
    suite.later(() => lock.rollback())
    await lock.query({ text: 'lock table product' })
    const within = patient.call(`/api/store/${path}`, { body })
    await waitFor(async () => {
      const text = `select from pg_locks where not granted and relation = 'product'::regclass`
      return (await database.query({ text })).rowCount > 0
    })
    expect((await strict.call(`/api/store/${path}`, { body })).body).toMatchObject({
      status: 413,
      code: 'LIMIT_EXCEEDED',
    })
    await lock.rollback()
    expect((await within).body).toEqual({ data: [] })
  })
})
