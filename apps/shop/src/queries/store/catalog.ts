import { defineQuery, listParams, z } from '@tessaline/app'

const { limit, offset, search } = listParams()

export default defineQuery({
  name: 'catalog',
  description: 'Lists the products on sale, by category or by a search of their titles and descriptions.',
  input: z.object({ limit, offset, search, category: z.string().optional() }),
  handler: async ({ category, search, limit, offset }, { query }) => {
    const [products, count] = await query.graphAndCount({
      entity: 'product',
      fields: ['id', 'sku', 'title', 'price_cents', 'shape', 'color', 'inventory_item.available'],
      filters: category ? { 'categories.name': category } : undefined,
      search,
      pagination: { limit, offset },
    })
    return { products, count }
  },
})
