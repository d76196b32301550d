import { defineQuery, z } from '@tessaline/app'

export default defineQuery({
  name: 'sales-summary',
  description: 'Counts the orders in each status, and sums their totals.',
  input: z.object({}),
  handler: async (_input, { query }) =>
    query.aggregate({
      entity: 'order',
      groupBy: ['status'],
      select: { orders: { $count: 'id' }, total_cents: { $sum: 'total_cents' } },
    }),
})
