import { defineModel, field } from '@tessaline/app'

// These rows live in the analytics service, which in this sample is a stand-in.
export default defineModel('ProductStat', {
  product_id: field.text(),
  views: field.integer(),
}).external()
