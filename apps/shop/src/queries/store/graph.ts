import { defineQueryGraph } from '@tessaline/app'

// These scopes hold at any depth of a graph request, and in the store's named queries and commands too.
export default defineQueryGraph({
  category: true,
  product: { where: { status: 'active' } },
  inventory_item: { where: { 'product.status': 'active' }, fields: ['available'] },
  product_stat: true,
  customer: (auth) => ({ id: auth.id }),
  order: (auth) => ({ customer_id: auth.id }),
  order_line: (auth) => ({ 'order.customer_id': auth.id }),
  shipment: (auth) => ({ 'order.customer_id': auth.id }),
})
