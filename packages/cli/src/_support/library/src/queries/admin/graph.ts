export default defineQueryGraph('*')
