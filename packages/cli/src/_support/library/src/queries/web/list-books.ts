import { defineQuery, listParams } from '@tessaline/app'
import { z } from 'zod'

export default defineQuery({
  name: 'list-books',
  input: z.object({ ...listParams() }),
  handler: async ({ limit }, { query }) =>
    query.graph({
      entity: 'book',
      fields: ['title', 'created_at', 'copies.shelf', 'copies.loans'],
      pagination: { limit },
    }),
})
