export default [
  defineLink('bed', many('plant')),
  defineLink('plant', many('seedPacket')),
  defineLink('plant', many('SkyWatchReading'), { key: 'plant_id' }),
  defineLink('gardener', many('notice')),
  defineLink(many('gardener'), many('plot'), { columns: { type: field.text(), is_main: field.boolean() } }),
]
