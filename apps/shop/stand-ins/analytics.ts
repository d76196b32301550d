import type { FastifyInstance } from 'fastify'
import * as z from 'zod'
import { oncePerKey } from './idempotency.ts'

const Report = z.object({
  productIds: z.array(z.string()).optional(),
  order: z.array(z.object({ by: z.enum(['productId', 'views']), direction: z.enum(['asc', 'desc']) })),
  offset: z.int().min(0).default(0),
  limit: z.int().min(0).optional(),
})

export async function analytics(server: FastifyInstance) {
  const views = new Map<string, number>()
  const once = oncePerKey<{ views: number }>()

  server.post('/views', async (request) =>
    once(request, () => {
      const { productId } = z.object({ productId: z.string() }).parse(request.body)
      const count = (views.get(productId) ?? 0) + 1
      views.set(productId, count)
      return { views: count }
    }),
  )

  server.post('/report', async (request) => {
    const { productIds, order, offset, limit = Infinity } = Report.parse(request.body)
    const rows = [...views]
      .filter(([productId]) => productIds?.includes(productId) ?? true)
      .map(([productId, count]) => ({ productId, views: count }))
    for (const { by, direction } of order.toReversed()) {
      rows.sort((a, b) => (Number(a[by] > b[by]) - Number(a[by] < b[by])) * (direction === 'asc' ? 1 : -1))
    }
    return rows.slice(offset, offset + limit)
  })
}
