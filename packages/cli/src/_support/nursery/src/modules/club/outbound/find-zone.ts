export default defineOutboundTranslation({
  name: 'find-zone',
  moduleUrl: import.meta.url,
  consumedEvents: { 'gardener.moved': z.object({ town: z.string() }) },
  outboundItem: z.object({ gardenerId: z.string(), town: z.string() }),
  inboundCommand: z.object({ zone: z.int() }),
  targetName: 'set-zone',
  sourceNames: [],
  externalSystem: 'Almanac',
  maxRetries: 1,
  heartbeatInterval: 30,
  collect: ({ data: { town } }, { sourceId }) =>
    town ? [[`${sourceId}:${town}`, { gardenerId: sourceId, town }]] : [],
  translate: async (_id, { gardenerId, town }, { capabilities }) =>
    town === 'Atlantis' ? err('No such town') : ok(gardenerId, await capabilities.climateOf(town)),
})
