import { defineCommand, z } from '@tessaline/app'

export default defineCommand({
  name: 'publish-product',
  description: 'Shows a draft in the store.',
  input: z.object({ id: z.string() }),
  workflow: async ({ id }, { step }) => step.service.catalog.update(id, { status: 'active' }),
})
