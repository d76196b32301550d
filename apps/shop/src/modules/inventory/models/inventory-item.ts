import { defineModel, field } from '@tessaline/app'

export default defineModel('InventoryItem', {
  available: field.integer().min(0).default(0),
})
