export default defineQueryGraph({
  plant: true,
  seedPacket: true,
  gardener: (auth) => ({ id: auth.id }),
  notice: (auth) => ({ gardener_id: auth.id }),
})
