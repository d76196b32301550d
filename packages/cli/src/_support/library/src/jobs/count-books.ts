export default defineJob({
  name: 'count-books',
  schedule: '30 2 * * *',
  timeZone: 'America/New_York',
  handler: async ({ query }) => (await query.graphAndCount({ entity: 'book' }))[1],
})
