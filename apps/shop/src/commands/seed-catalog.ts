import { defineCommand, z } from '@tessaline/app'
import { products } from '../../seed/products.ts'

export default defineCommand({
  name: 'seed-catalog',
  description: 'Fills an empty catalog with the sample products.',
  input: z.object({}),
  workflow: async (_input, { step }) => {
    const [any] = await step.query.graph({ entity: 'product', fields: ['id'], pagination: { limit: 1 } })
    if (any) return { created: 0 }
    for (const { stock, ...details } of products) {
      const product = await step.command.createProduct({ ...details, status: 'active' })
      await step.workflow.inventory.addStock({ productId: product.id, quantity: stock })
    }
    return { created: products.length }
  },
})
