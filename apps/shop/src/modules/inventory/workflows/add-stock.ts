import { defineWorkflow, z } from '@tessaline/app'

export default defineWorkflow({
  name: 'add-stock',
  input: z.object({ productId: z.string(), quantity: z.int().min(0) }),
  workflow: async ({ productId, quantity }, { step }) => {
    const [item] = await step.service.inventory.list({ product_id: productId })
    if (!item) return step.service.inventory.create({ product_id: productId, available: quantity })
    return quantity === 0 ? item : step.service.inventory.update(item.id, { available: { $inc: quantity } })
  },
})
