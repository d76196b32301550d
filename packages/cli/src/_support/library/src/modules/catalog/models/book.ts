interface Details {
  pages: number
  tags: string[]
}

export default [
  defineModel('Book', {
    title: field.text().searchable(),
    isbn: field.text().unique(),
    format: field.enum(['paper', 'audio']).default('paper'),
    details: field.json<Details>().nullable(),
    cost: field.decimal().nullable().secret(),
  }).primary(),
  defineModel('Author', { name: field.text() }),
]
