import type { EntityName, GraphQueryConfig, InferEntityResult } from '@tessaline/core'

const kind: EntityName = 'plant'
const byId: GraphQueryConfig<'plant'>['sort'] = { id: 'asc' }

export default [
  defineQuery({
    name: 'plants-after',
    input: z.object({ last: z.string().optional() }),
    async handler({ last }, { query }) {
      const filters = last ? { id: { $gt: last } } : undefined
      const [plants, left]: [InferEntityResult<'plant'>[], number] = await query.graphAndCount({
        entity: kind,
        filters,
        sort: byId,
        pagination: { limit: 2 },
      })
      return { ids: plants.map(({ id }) => id), left }
    },
  }),
  defineQuery({
    name: 'packets',
    input: z.object({}),
    async handler(_input, { query }) {
      const packets = await query.graph<'seedPacket'>({ entity: 'seedPacket', fields: ['seeds', 'plant.name'] })
      return packets.map(({ seeds }) => seeds * 2)
    },
  }),
  defineQuery({
    name: 'members',
    input: z.object({}),
    handler: (_input, { query }) =>
      query.graph({
        entity: 'gardener',
        fields: ['*', 'plots.*', 'notices.*'],
        relPagination: { notices: { take: 1, skip: 1 } },
      }),
  }),
]
