import { defineCommand, z } from '@tessaline/app'

const DAY_MS = 24 * 3600 * 1000

export default defineCommand({
  name: 'cleanup-draft-products',
  description: 'Deletes the drafts that nobody has touched for some days, unless they have stock.',
  input: z.object({ olderThanDays: z.number().min(0) }),
  workflow: async ({ olderThanDays }, { step }) => {
    const cutoff = await step.value('cutoff', () => new Date(Date.now() - olderThanDays * DAY_MS))
    const drafts = await step.service.catalog.list({
      status: 'draft',
      updated_at: { $lt: cutoff },
      $not: { 'inventory_item.available': { $gt: 0 } },
    })
    await step.service.catalog.deleteProducts(drafts.map(({ id }) => id))
    return { deleted: drafts.length }
  },
})
