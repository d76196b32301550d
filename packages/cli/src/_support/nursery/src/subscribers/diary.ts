export default defineSubscriber({
  event: ['plant.created', 'plant.updated', 'plant.deleted'],
  handler: async ({ eventName, data }, { log }) => log.info(`Diary: ${eventName}`, { data }),
})
