export default defineCommand({
  name: 'shelve-copy',
  input: z.object({ bookId: z.string() }),
  workflow: async ({ bookId }, { step, capabilities }) => {
    const book = await step.service.catalog.retrieveBook(bookId)
    return step.service.stock.create({ book_id: bookId, shelf: capabilities.shelfFor(book.title) })
  },
})
