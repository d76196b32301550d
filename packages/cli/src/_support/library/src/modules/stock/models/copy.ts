import { defineModel, field } from '@tessaline/app'

export default defineModel('Copy', {
  shelf: field.text(),
  loans: field.bigint().default(0),
})
