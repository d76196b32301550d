import { buildCatalog, defineLink, defineModel, type Entity, field, many } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { evaluator, type Filter, type List, type Request } from './_evaluator.ts'
import { caller, createWorld } from './_support.ts'
import { defineQueryGraph } from './index.ts'

const NAMES = ['team', 'member', 'task']
const models = [
  ...NAMES.map((name) => defineModel(name, { n: field.integer().nullable(), m: field.integer() })),
  defineLink('team', many('member')),
  defineLink('member', many('member'), { as: ['reports', 'manager'] }),
  defineLink(many('member'), many('task'), { columns: { weight: field.integer() } }),
  defineLink('team', many('task')),
]
const catalog = buildCatalog(models)

const rows = (count: number, more: (at: number) => object) =>
  Array.from({ length: count }, (_, at) => ({
    id: `r${at}`,
    n: at % 4 === 3 ? null : (at * 5) % 3,
    m: at % 3,
    ...more(at),
  }))
const keyTo = (at: number, count: number) => (at % 5 === 4 ? null : `r${(at * 3) % count}`)
const data = {
  team: rows(4, () => ({})),
  member: rows(8, (at) => ({ team_id: keyTo(at, 4), manager_id: keyTo(at + 1, 5) })),
  task: rows(7, (at) => ({ team_id: keyTo(at + 2, 4) })),
  member_tasks_link: Array.from({ length: 16 }, (_, at) => ({
    member_id: `r${at % 6}`,
    task_id: `r${at % 7}`,
    weight: at % 3,
  })),
}

const number = fc.integer({ min: 0, max: 2 })
const nullable = fc.option(number, { freq: 4 })
const comparison = fc.oneof(
  nullable,
  fc.array(nullable, { maxLength: 3 }),
  fc.record({ $ne: nullable }),
  fc.record({ $nin: fc.array(nullable, { maxLength: 2 }) }),
  fc.record({ $gt: number }),
  fc.record({ $lte: number }),
  fc.record({ $null: fc.boolean() }),
)
const lazily = <Value>(make: () => fc.Arbitrary<Value>) => fc.constant(null).chain(make)
const relationOf = (entity: Entity) => fc.constantFrom(...entity.relations)

function filterOf(entity: Entity, depth: number): fc.Arbitrary<Filter> {
  const own = fc.oneof(fc.record({ n: comparison }), fc.record({ m: comparison }))
  if (depth === 0) return own
  const inner = lazily(() => filterOf(entity, depth - 1))
  const through = relationOf(entity).chain(({ name, target }) => {
    const where = filterOf(target, depth - 1)
    const quantified = ['$some', '$every', '$none'].map((key) => fc.record({ [key]: where }))
    return fc.record({
      [name]: fc.oneof(where, where, ...quantified, fc.record({ $count: fc.record({ $lte: number }) })),
    })
  })
  const several = fc.array(inner, { minLength: 1, maxLength: 3 })
  return fc.oneof(
    own,
    through,
    through,
    fc.record({ $or: several }),
    fc.record({ $and: several }),
    fc.record({ $not: inner }),
  )
}

function pathOf(entity: Entity, depth: number, crossesMany: boolean): fc.Arbitrary<string> {
  const own = fc.constantFrom('id', 'n', 'm', ...(crossesMany && entity.fields.has('team_id') ? ['team_id'] : []))
  if (depth === 0) return own
  const through = relationOf(entity).chain(({ name, target, many, join }) => {
    const ends = fc.constantFrom('$count', ...(crossesMany && join.kind === 'pivot' ? ['weight'] : []))
    const deeper = pathOf(target, depth - 1, crossesMany)
    return (many && !crossesMany ? ends : fc.oneof(deeper, deeper, ends)).map((rest) => `${name}.${rest}`)
  })
  return fc.oneof(own, through, through)
}

function listOf(entity: Entity): fc.Arbitrary<List> {
  const key = fc
    .tuple(pathOf(entity, 2, false), fc.constantFrom('asc', 'desc'))
    .map(([path, order]) => ({ [path]: order }))
  const parts = {
    filters: filterOf(entity, 2),
    sort: fc.array(key, { maxLength: 2 }),
    limit: fc.integer({ min: 1, max: 9 }),
    offset: fc.nat(1),
  }
  return fc.record(parts, { requiredKeys: [] })
}

function listsIn(root: Entity, fields: string[]): fc.Arbitrary<Record<string, List>> {
  const lists: Record<string, fc.Arbitrary<List>> = {}
  for (const names of fields.map((path) => path.replace(/\w+\.\$count$/, 'id').split('.'))) {
    let entity = root
    for (const [at, name] of names.entries()) {
      const relation = catalog.findRelation(entity, name)
      if (relation?.many) lists[names.slice(0, at + 1).join('.')] = listOf(relation.target)
      entity = relation?.target ?? entity
    }
  }
  return fc.record(lists, { requiredKeys: [] })
}

const requests: fc.Arbitrary<Request> = fc
  .constantFrom(...catalog.entities)
  .chain((entity) =>
    fc
      .array(pathOf(entity, 3, true), { minLength: 1, maxLength: 4 })
      .chain((fields) =>
        fc
          .tuple(listOf(entity), listsIn(entity, fields))
          .map(([list, relPagination]) => ({ ...list, entity: entity.name, fields, relPagination })),
      ),
  )
const scopeSets = fc.record(
  Object.fromEntries(catalog.entities.map((entity) => [entity.name, fc.oneof(fc.constant({}), filterOf(entity, 2))])),
)

describeDatabases('random requests under random scopes', (open) => {
  test('give what a plain evaluator gives, in process, on the graph route and page by page', async () => {
    const rules = NAMES.map((name) => [name, ({ claims }: { claims: Record<string, Filter> }) => claims[name]])
    const world = await createWorld(
      await open(),
      [...models, defineQueryGraph(Object.fromEntries(rules), { context: 'web' })],
      data,
    )
    let withRows = 0
    const property = fc.asyncProperty(requests, scopeSets, async (request, scopes) => {
      const evaluate = evaluator(catalog, data, scopes)
      const [expected, count] = evaluate(request)
      const who = caller('web', 'someone', scopes)
      const { limit, offset, ...unpaged } = request
      const config = { ...unpaged, pagination: { limit, offset } }
      expect(await world.engine.queryFor(who).graph(config)).toEqual(expected)
      expect(await world.ask(who, { ...config, countMode: 'exact' })).toMatchObject({ data: expected, count })
      const streamed = []
      for await (const row of world.engine.queryFor(who).iterate(unpaged, { batchSize: 3 })) streamed.push(row)
      expect(streamed).toEqual(evaluate(unpaged)[0])
      if (expected.length > 0) withRows++
    })
    await fc.assert(property, { seed: 20_270_102, numRuns: 120 })
    expect(withRows).toBeGreaterThan(48)
  }, 120_000)
})
