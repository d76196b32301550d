import { defineCommand, z } from '@tessaline/app'

export default defineCommand({
  name: 'view-product',
  description: 'Notes that somebody looked at a product.',
  input: z.object({ id: z.string() }),
  workflow: async ({ id }, { step }) => {
    await step.service.catalog.retrieve(id)
    await step.emit('product.viewed', { id })
  },
})
