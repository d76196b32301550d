import { AppError, defineLink, defineModel, field, many } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { caller, createWorld, type World } from './_support.ts'
import { defineQueryGraph } from './index.ts'

const HIDDEN = 'hidden-value'

const definitions = [
  defineModel('Post', {
    title: field.text().searchable(),
    score: field.integer().nullable(),
    price: field.decimal().nullable(),
    big: field.bigint().nullable(),
    ratio: field.number().nullable(),
    day: field.date().nullable(),
    meta: field.json().nullable(),
    tags: field.array().nullable(),
    token: field.text().secret(),
  }),
  defineModel('Author', { title: field.text(), email: field.text().searchable() }),
  defineModel('Vault', { title: field.text() }),
  defineLink('author', many('post')),
  defineLink('vault', many('post')),
  defineLink(many('post'), many('author'), { as: ['fans', 'likes'], columns: { stars: field.integer().secret() } }),
  defineQueryGraph({ context: 'web', post: (auth) => ({ author_id: auth.id }), author: { fields: ['id', 'title'] } }),
]
const post = (id: string, author_id: string, title: string) => ({ id, author_id, title, token: HIDDEN, vault_id: 'v' })
const data = {
  vault: [{ id: 'v', title: HIDDEN }],
  author: ['me', 'other'].map((id) => ({ id, title: id, email: HIDDEN })),
  post: [post('a', 'me', 'One'), post('b', 'me', 'Two'), post(HIDDEN, 'other', HIDDEN)],
  post_fans_link: ['a', HIDDEN].map((post_id) => ({ post_id, author_id: 'me', stars: 5 })),
}

const words = (list: string) => fc.constantFrom(...list.split(' '))
const relation = words('author posts fans likes author posts vault')
const leaf = words(
  'id title title score price big ratio day meta tags created_at token email stars * $count __proto__ constructor',
)
const path = fc.tuple(fc.array(relation, { maxLength: 2 }), leaf).map((parts) => parts.flat().join('.'))
const operator = words('$eq $ne $gt $lte $in $nin $like $ilike $contains $null $not $and $or $some $every $none $count')
const odd = fc.constantFrom<unknown>(
  '',
  '\0',
  '\ud800',
  '\\',
  '%\\',
  "'",
  '1e999',
  '0000-00-00',
  '9'.repeat(2000),
  2 ** 53,
  -0,
  1e308,
)
const scalar = fc.oneof(words('a One 1 2027-01-01 asc'), fc.nat(3), fc.boolean(), fc.constant(null), odd)
const { filter } = fc.letrec((tie) => ({
  filter: fc.dictionary(fc.oneof(path, leaf, relation, operator), tie('operand'), { maxKeys: 2 }),
  operand: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.dictionary(operator, scalar, { minKeys: 1, maxKeys: 1 }),
    fc.array(scalar, { maxLength: 2 }),
    tie('filter'),
    fc.array(tie('filter'), { maxLength: 2 }),
  ),
}))
const mostly = <Value>(likely: fc.Arbitrary<Value>) =>
  fc.oneof({ arbitrary: likely, weight: 12 }, fc.jsonValue({ maxDepth: 2 }))
const sort = mostly(fc.dictionary(fc.oneof(path, leaf), words('asc desc'), { maxKeys: 2 }))
const window = {
  limit: mostly(fc.constantFrom(0, 1, 1, 2 ** 53 - 1)),
  skip: mostly(fc.constantFrom(0, 1, 2 ** 53 - 1)),
}
const parts = fc.oneof(
  fc.record({ fields: mostly(fc.array(path, { maxLength: 2 })) }),
  fc.record({ filters: mostly(filter) }),
  fc.record({ filters: filter }),
  fc.record({ sort }),
  fc.record({ search: scalar }),
  fc.record({ countMode: mostly(words('exact capped estimated')) }),
  fc.record({ pagination: mostly(fc.record(window, { requiredKeys: [] })) }),
  fc
    .record({ ...window, sort, filters: filter }, { requiredKeys: [] })
    .chain((list) => relation.map((name) => ({ relations: [name], relPagination: { [name]: list } }))),
)
const requests = mostly(
  fc
    .tuple(words('post post author vault'), fc.array(parts, { maxLength: 2 }))
    .map(([entity, more]) => Object.assign({ entity }, ...more)),
)

describeDatabases('fuzzing the graph route', (open) => {
  let world: World
  beforeAll(async () => {
    world = await createWorld(await open(), definitions, data)
  })

  /** Gives `answered` or a code. Any other failure, which would be a 500, and any hidden value fail the test. */
  async function outcomeOf(request: unknown): Promise<string> {
    try {
      const body = await world.ask(caller('web', 'me'), JSON.parse(JSON.stringify(request)))
      expect(JSON.stringify(body) + Buffer.from(body.nextCursor ?? '', 'base64url')).not.toContain(HIDDEN)
      return 'answered'
    } catch (error) {
      if (!(error instanceof AppError)) throw error
      expect(error.message).not.toContain(HIDDEN)
      return error.code
    }
  }

  test('any request is answered or refused, and shows nothing hidden', async () => {
    const outcomes: string[] = []
    await fc.assert(
      fc.asyncProperty(requests, async (request) => void outcomes.push(await outcomeOf(request))),
      { seed: 7, numRuns: 2000 },
    )
    expect(new Set(outcomes)).toEqual(new Set(['answered', 'INVALID_DATA', 'FORBIDDEN']))
    expect(outcomes.filter((outcome) => outcome === 'answered').length).toBeGreaterThan(400)
  }, 120_000)

  test('so is any altered cursor', async () => {
    const outcomes = new Set<string>()
    for (const name of ['title', 'score', 'price', 'big', 'ratio', 'day', 'created_at']) {
      const request = { entity: 'post', sort: { [name]: 'asc' } }
      const { nextCursor } = await world.ask(caller('web', 'me'), { ...request, pagination: { limit: 1 } })
      const [mark] = JSON.parse(Buffer.from(nextCursor, 'base64url').toString())
      const values = fc.array(mostly(scalar), { minLength: 1, maxLength: 3 })
      const cursors = mostly(values.map((each) => Buffer.from(JSON.stringify([mark, ...each])).toString('base64url')))
      await fc.assert(
        fc.asyncProperty(
          cursors,
          async (cursor) => void outcomes.add(await outcomeOf({ ...request, pagination: { cursor } })),
        ),
        { seed: 7, numRuns: 100 },
      )
    }
    expect(outcomes).toEqual(new Set(['answered', 'INVALID_DATA']))
  })
})
