import { defineQueryGraph } from '@tessaline/app'

export default defineQueryGraph('*')
