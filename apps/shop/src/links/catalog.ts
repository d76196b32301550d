import { defineLink, many } from '@tessaline/app'

export default [
  defineLink(many('category'), many('product')),
  defineLink('product', 'inventory_item', { required: true, onDelete: 'cascade' }),
  defineLink('product', 'product_stat', { key: 'product_id', as: ['stats', 'product'] }),
]
