import { defineCommand, z } from '@tessaline/app'

export default defineCommand({
  name: 'initialize-inventory',
  input: z.object({ productId: z.string() }),
  workflow: async ({ productId }, { step }) => step.workflow.inventory.addStock({ productId, quantity: 0 }),
})
