export default [
  defineCommand({
    name: 'open-for-spring',
    input: z.object({}),
    async workflow(_input, { step }) {
      const { garden, stock, club } = step.service
      await garden.createBeds({ id: 'east', label: 'East' })
      await garden.createPlants([
        { id: 'aster', name: 'Aster', stage: 'grown', created_at: '2027-01-01T00:00:00Z' },
        { id: 'fern', name: 'Fern', stage: 'grown', bed_id: 'east' },
        { id: 'sage', name: 'Sage', stage: 'sprout' },
      ])
      await stock.createSeedPackets({ plant_id: 'fern', seeds: 20 })
      await club.createGardeners([
        { id: 'ida', name: 'Ida' },
        { id: 'max', name: 'Max' },
      ])
      await club.createPlots({ id: 'corner', lane: 'Elm' })
      await step.link.gardener.plots.add('ida', [{ id: 'corner', type: 'rented', is_main: true }])
      await club.createNotices(['a', 'b', 'c'].map((id) => ({ id, text: id, gardener_id: id === 'c' ? 'max' : 'ida' })))
    },
  }),
  defineCommand({
    name: 'pull-seedlings',
    input: z.object({}),
    async workflow(_input, { step }) {
      const ids = (await step.service.garden.listPlants({ stage: 'seed' })).map(({ id }) => id)
      await step.service.garden.updatePlants(ids.map((id) => ({ id, bed_id: null })))
      await step.service.garden.deletePlants(ids)
      return { pulled: ids.length }
    },
  }),
  defineCommand({
    name: 'announce-move',
    input: z.object({ id: z.string(), town: z.string() }),
    workflow: ({ id, town }, { step }) => step.emit('gardener.moved', { town }, { sourceId: id }),
  }),
  defineCommand({
    name: 'set-zone',
    input: z.object({ id: z.string(), zone: z.int() }),
    workflow: ({ id, zone }, { step }) => step.service.club.update(id, { zone }),
  }),
]
