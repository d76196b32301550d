export default [
  defineModel('Gardener', { name: field.text(), zone: field.integer().nullable() }).primary(),
  defineModel('Plot', { lane: field.text() }),
  defineModel('Notice', { text: field.text() }),
]
