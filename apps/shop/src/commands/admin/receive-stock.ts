import { defineCommand, z } from '@tessaline/app'

export default defineCommand({
  name: 'receive-stock',
  description: 'Adds a delivery from a supplier to the stock of a product.',
  input: z.object({ productId: z.string(), quantity: z.int().min(1).max(1_000_000) }),
  workflow: async (input, { step }) => {
    await step.service.catalog.retrieve(input.productId)
    return step.workflow.inventory.addStock(input)
  },
})
