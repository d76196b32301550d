import { randomUUID } from 'node:crypto'
import { createPostgresDatabase, type FaultProxy, postgresAvailable, startProxy, waitFor } from '@tessaline/dev-servers'
import { afterAll, describe, expect, it } from 'vitest'
import { useApp } from './_http/served-app.ts'

describe.skipIf(!postgresAvailable)('with the database out of reach', () => {
  let proxy: FaultProxy
  afterAll(() => proxy?.stop())
  const suite = useApp(async () => {
    proxy = await startProxy(await createPostgresDatabase())
    return { env: { DATABASE_URL: proxy.url } }
  })

  it('is not ready, answers 503, and recovers with its live queries', async () => {
    const { url, call } = await suite.serve()
    const { client } = await suite.customer(url)
    const shown: number[] = []
    suite.later(client.watchGraph({ entity: 'product' }, ({ data }) => shown.push(data.length)))
    await waitFor(() => shown.length === 1)
    const statuses = async () => {
      const answers = await Promise.all([
        call('/health/live'),
        call('/health/ready'),
        call('/api/store/list-products'),
        call('/api/store/graph', { body: { entity: 'product' } }),
        call('/api/store/command/add-product', { body: { sku: randomUUID() } }),
      ])
      return answers.map(({ status }) => status)
    }

    proxy.inspect = () => 'cut-before'
    proxy.cutAll()
    for (let round = 0; round < 3; round++) expect(await statuses()).toEqual([200, 503, 503, 503, 503])
    expect(suite.app.logs.map(({ message }) => message)).toContain('Requests are failing as unavailable')

    proxy.inspect = () => 'pass'
    await waitFor(async () => (await call('/health/ready')).status === 200)
    expect(await statuses()).toEqual([200, 200, 200, 200, 200])
    await waitFor(() => shown.at(-1) === 1)
  })
})
