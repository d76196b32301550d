import { defineLink, many } from '@tessaline/app'

export default [
  defineLink('customer', many('order'), { required: true }),
  defineLink('order', many('order_line'), { required: true, onDelete: 'cascade', as: ['lines', 'order'] }),
  defineLink('order', 'shipment', { required: true, onDelete: 'cascade' }),
  defineLink('product', many('order_line'), { required: true }),
]
