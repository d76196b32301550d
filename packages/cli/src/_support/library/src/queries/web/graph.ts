export default defineQueryGraph({
  book: { fields: ['id', 'title', 'details', 'created_at'] },
  copy: true,
})
