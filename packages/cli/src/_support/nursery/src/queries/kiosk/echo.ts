import { listParams, retrieveParams } from '@tessaline/sdk'

export default [
  defineQuery({ name: 'echo-list', input: z.object({ ...listParams() }), handler: async (input) => input }),
  defineQuery({ name: 'echo-one', input: z.object({ ...retrieveParams() }), handler: async (input) => input }),
]
