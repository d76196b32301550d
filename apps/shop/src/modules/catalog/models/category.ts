import { defineModel, field } from '@tessaline/app'

export default defineModel('Category', {
  name: field.text().unique(),
})
