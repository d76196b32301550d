export default defineQueryGraph({
  book: { fields: ['id', 'title', 'details', 'created_at'] },
  copy: (auth) => ({ reader_id: auth.id }),
})
