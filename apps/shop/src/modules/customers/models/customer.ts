import { defineModel, field } from '@tessaline/app'

export default defineModel('Customer', {
  email: field.text().unique().searchable(),
  name: field.text().searchable(),
  password_hash: field.text().secret(),
})
