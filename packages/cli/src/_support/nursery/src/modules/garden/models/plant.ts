export default [
  defineModel('Plant', {
    name: field.text(),
    stage: field.enum(['seed', 'sprout', 'grown']).default('seed'),
  }).primary(),
  defineModel('Bed', { label: field.text() }),
]
