import { defineSubscriber } from '@tessaline/app'

export default defineSubscriber({
  event: 'product.created',
  handler: async (event, { command }) => {
    await command.initializeInventory({ productId: event.data.id })
  },
})
