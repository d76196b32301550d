import { loadProject } from '@tessaline/cli'
import { createTestApp } from '@tessaline/testing'
import { expect, it, onTestFinished } from 'vitest'
import { ROOT } from './_shop.ts'

it('deletes old drafts at three in the morning, unless they have stock', async () => {
  const { definitions } = await loadProject(ROOT)
  const now = new Date()
  now.setUTCHours(2, 0, 0, 0)
  const app = await createTestApp({ definitions, now })
  onTestFinished(() => app.stop())
  const admin = app.as('admin', { id: 'test-admin' })
  const create = (sku: string, status: string) =>
    admin.command('create-product', { sku, title: sku, priceCents: 100, status }) as Promise<{ id: string }>
  const skus = async () => (await app.query.graph({ entity: 'product', sort: { sku: 'asc' } })).map(({ sku }) => sku)

  await create('OLD-DRAFT', 'draft')
  await create('OLD-ACTIVE', 'active')
  const stocked = await create('OLD-STOCKED', 'draft')
  await admin.command('receive-stock', { productId: stocked.id, quantity: 1 })
  await app.database.query({ text: `update product set updated_at = now() - interval '31 days'` })
  await create('NEW-DRAFT', 'draft')
  await app.settle()
  expect(await skus()).toHaveLength(4)

  await app.clock.advance(3_600_000)
  await app.settle()
  expect(await skus()).toEqual(['NEW-DRAFT', 'OLD-ACTIVE', 'OLD-STOCKED'])
})
