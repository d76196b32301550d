export default defineModel('SeedPacket', { seeds: field.integer() })
