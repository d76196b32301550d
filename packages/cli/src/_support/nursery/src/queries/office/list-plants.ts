import { z } from 'zod'

export default defineQuery({
  name: 'list-plants',
  description: 'Plants, at one stage or at any',
  input: z.object({ stage: z.string().optional(), ...listParams() }),
  handler: async ({ stage, limit, offset }, { query }) =>
    query.graph({
      entity: 'plant',
      filters: stage ? { stage } : undefined,
      pagination: { take: limit, skip: offset },
    }),
})
