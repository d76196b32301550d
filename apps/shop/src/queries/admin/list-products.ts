import { defineQuery, listParams, z } from '@tessaline/app'

export default defineQuery({
  name: 'list-products',
  description: 'Lists products, drafts too, with their categories and stock. The newest come first.',
  input: z.object({
    ...listParams(),
    sort: z.enum(['created_at', 'title', 'price_cents']).default('created_at'),
    status: z.enum(['draft', 'active']).optional(),
  }),
  handler: async ({ status, search, sort, order, limit, offset }, { query }) => {
    const [products, count] = await query.graphAndCount({
      entity: 'product',
      fields: ['*', 'categories.name', 'inventory_item.available'],
      filters: status && { status },
      search,
      sort: { field: sort, order },
      pagination: { limit, offset },
    })
    return { products, count }
  },
})
