import { defineWorkflow, z } from '@tessaline/app'

export default defineWorkflow({
  name: 'categorize-product',
  input: z.object({ productId: z.string(), categories: z.array(z.string()) }),
  workflow: async ({ productId, categories }, { step }) => {
    const known = await step.service.catalog.listCategories({ name: categories })
    const missing = [...new Set(categories)].filter((name) => !known.some((category) => category.name === name))
    const created = await step.service.catalog.createCategories(missing.map((name) => ({ name })))
    const targets = [...known, ...created].map(({ id }) => ({ id }))
    await step.link.product.categories.add(productId, targets)
  },
})
