import { defineModel, field } from '@tessaline/app'

/** The drawings that the storefront has. */
export const SHAPES = [
  'mug',
  'teapot',
  'vase',
  'lamp',
  'bowl',
  'planter',
  'candle',
  'notebook',
  'jug',
  'clock',
] as const

export default defineModel('Product', {
  sku: field.text().unique(),
  title: field.text().searchable(),
  description: field.text().searchable(),
  status: field.enum(['draft', 'active']).default('draft').indexed(),
  price_cents: field.integer().min(1),
  shape: field.enum(SHAPES),
  color: field.text(),
}).primary()
