import { defineCommand, z } from '@tessaline/app'
import { SHAPES } from '../../modules/catalog/models/product.ts'

export default defineCommand({
  name: 'create-product',
  description: 'Adds a product to the catalog. It is a draft, hidden from the store, unless its status is "active".',
  input: z.object({
    sku: z.string().regex(/^[A-Z0-9-]{1,40}$/, 'Use up to 40 capital letters, digits and hyphens'),
    title: z.string().trim().min(1).max(100),
    description: z.string().max(2000).default(''),
    priceCents: z.int().min(1).max(1_000_000),
    status: z.enum(['draft', 'active']).default('draft'),
    shape: z.enum(SHAPES).default('mug'),
    color: z
      .string()
      .regex(/^#[0-9a-f]{6}$/i, 'Use a colour such as #55765f')
      .default('#55765f'),
    categories: z.array(z.string().trim().min(1).max(40)).max(10).default([]),
  }),
  workflow: async ({ priceCents, categories, ...details }, { step }) => {
    const product = await step.service.catalog.create({ ...details, price_cents: priceCents })
    await step.workflow.catalog.categorizeProduct({ productId: product.id, categories })
    return product
  },
})
