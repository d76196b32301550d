import { defineModel, field } from '@tessaline/app'

// A line keeps the title and price of the day it was bought.
export default defineModel('OrderLine', {
  title: field.text(),
  quantity: field.integer().min(1),
  unit_cents: field.integer().min(1),
})
