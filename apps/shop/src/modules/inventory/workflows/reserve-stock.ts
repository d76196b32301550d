import { AppError, defineWorkflow, z } from '@tessaline/app'

export default defineWorkflow({
  name: 'reserve-stock',
  input: z.object({
    lines: z.array(z.object({ productId: z.string(), title: z.string(), quantity: z.int().positive() })),
  }),
  workflow: async ({ lines }, { step }) => {
    const items = await step.service.inventory.list({ product_id: lines.map(({ productId }) => productId) })
    const patches = lines.map(({ productId, title, quantity }) => {
      const item = items.find(({ product_id }) => product_id === productId)
      if (!item?.available) throw new AppError('CONFLICT', `${title} is sold out`)
      if (item.available < quantity) throw new AppError('CONFLICT', `We have only ${item.available} of ${title} left`)
      // An increment is undone by its opposite, so sales made in the meantime stand.
      return { id: item.id, available: { $inc: -quantity } }
    })
    await step.service.inventory.updateInventoryItems(patches)
  },
})
