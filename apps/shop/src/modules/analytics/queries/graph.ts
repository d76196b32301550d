import { AppError, extendQueryGraph, z } from '@tessaline/app'

const ProductIds = z.union([
  z.string().transform((id) => [id]),
  z.strictObject({ $in: z.array(z.string()) }).transform(({ $in }) => $in),
])

const Filters = z.strictObject({ product_id: ProductIds.optional() })

// Reads view counts over HTTP from the analytics service, which in this sample is a stand-in.
export default extendQueryGraph({
  owns: ['ProductStat'],
  supportedFilters: { ProductStat: ['product_id'] },
  async resolve({ filters, sort, pagination }, { app, signal }) {
    const parsed = Filters.safeParse(filters)
    if (!parsed.success) throw new AppError('INVALID_DATA', 'View counts are filtered by one product_id, or by a list')
    // A row's id is its product's id.
    const order = Object.entries(sort).map(([field, direction]) => ({
      by: field === 'views' ? field : 'productId',
      direction,
    }))
    const report = await app.capabilities.analytics.report(
      { productIds: parsed.data.product_id, order, ...pagination },
      { signal },
    )
    return report.map(({ productId, views }) => ({ id: productId, product_id: productId, views }))
  },
})
