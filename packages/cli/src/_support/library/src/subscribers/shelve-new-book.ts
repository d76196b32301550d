export default defineSubscriber({
  event: 'book.created',
  handler: async (event, { command, log }) => {
    log.info('Heard of a new book')
    if (process.env.STALL_SUBSCRIBER) await new Promise(() => {})
    await command.shelveCopy({ bookId: event.data.id })
  },
})
