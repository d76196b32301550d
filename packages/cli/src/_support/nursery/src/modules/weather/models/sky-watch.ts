export default [
  defineModel('SkyWatchReading', { plant_id: field.text(), rain: field.integer() }).external(),
  defineModel('SkyWatchStation', { town: field.text() }).external(),
]
