export default extendQueryGraph({
  owns: ['SkyWatchReading', 'SkyWatchStation'],
  supportedFilters: { SkyWatchReading: ['id'] },
  async resolve(query, { app, logger }) {
    logger.info('Asked the sky', { entity: query.entity, filters: query.filters })
    if (query.entity === 'SkyWatchStation') return [{ id: 'north', town: 'Umea' }]
    return [{ id: 'monday', plant_id: 'fern', rain: (await app.capabilities.climateOf('Umea')).zone }]
  },
})
