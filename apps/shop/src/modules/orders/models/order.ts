import { defineModel, field } from '@tessaline/app'

export default defineModel('Order', {
  number: field.text().unique().searchable(),
  status: field.enum(['awaiting_payment', 'paid', 'shipped']).default('awaiting_payment').indexed(),
  total_cents: field.integer().min(1),
  charge_id: field.text().nullable().secret(),
}).primary()
