import { describe, expect, test } from 'vitest'
import { type Definition, place } from '../definition.ts'
import { buildCatalog } from './build-catalog.ts'
import { defineLink, many } from './define-link.ts'
import { defineModel } from './define-model.ts'
import { field } from './field.ts'

const bare = (...names: string[]) => names.map((name) => defineModel(name, {}))

function entityOf(name: string, definitions: Definition[]) {
  const catalog = buildCatalog(definitions)
  const entity = catalog.findEntity(name)
  if (!entity) throw new Error(`No entity ${name}`)
  return { ...entity, relation: (relation: string) => catalog.findRelation(entity, relation), catalog }
}

describe('entities', () => {
  test('are found in any spelling, and have id, their fields, their keys and timestamps', () => {
    const item = entityOf('inventory-ITEM', [
      defineModel('InventoryItem', { sku: field.text() }),
      ...bare('Depot'),
      defineLink('depot', many('InventoryItem')),
    ])
    expect(item.name).toBe('inventory_item')
    expect([...item.fields.keys()]).toEqual(['id', 'sku', 'depot_id', 'created_at', 'updated_at'])
  })

  test('have only id and their own fields when external', () => {
    const { fields } = entityOf('visit', [defineModel('Visit', { url: field.text() }).external()])
    expect([...fields.keys()]).toEqual(['id', 'url'])
  })

  test('are primary when marked, or alone in their module', () => {
    const { entities } = buildCatalog([
      ...place({ module: 'a' }, [...bare('Alone'), defineModel('Far', {}).external()]),
      ...place({ module: 'b' }, [...bare('Other'), defineModel('Marked', {}).primary()]),
      ...place({ module: 'c' }, bare('One', 'Two')),
    ])
    expect(entities.filter(({ primary }) => primary).map(({ name }) => name)).toEqual(['alone', 'marked'])
  })
})

describe('links', () => {
  test.each([
    ['one to many', defineLink('artist', many('album'))],
    ['many to one', defineLink(many('album'), 'artist')],
  ])('%s puts an indexed, nullable key on the many side', (_title, link) => {
    const definitions = [...bare('Artist', 'Album'), link]
    expect(entityOf('album', definitions).fields.get('artist_id')).toMatchObject({
      nullable: true,
      indexed: true,
      references: { onDelete: 'restrict' },
    })
    expect(entityOf('artist', definitions).relation('Albums')).toMatchObject({
      many: true,
      join: { sourceField: 'id', targetField: 'artist_id' },
    })
  })

  test('one to one puts a unique key on the right', () => {
    const profile = entityOf('profile', [...bare('User', 'Profile'), defineLink('user', 'profile', { required: true })])
    expect(profile.fields.get('user_id')).toMatchObject({ unique: true, nullable: false })
  })

  test('"as" names both ends, and an ambiguous target names neither', () => {
    const employee = entityOf('employee', [
      ...bare('Employee', 'Desk'),
      defineLink('employee', many('employee'), { as: ['reports', 'manager'] }),
      defineLink('employee', many('desk'), { as: ['places', 'owner'] }),
    ])
    expect(employee.relation('manager')?.join).toMatchObject({ sourceField: 'manager_id' })
    expect(employee.relation('employee')).toBeUndefined()
    expect(employee.relation('desks')?.name).toBe('places')
  })

  test('columns give any link a pivot, unique on the side that has one partner', () => {
    const link = defineLink('customer', many('address'), { columns: { is_default: field.boolean() } })
    expect(buildCatalog([...bare('Customer', 'Address'), link]).pivots).toMatchObject([
      {
        table: 'customer_addresses_link',
        left: { column: 'customer_id', unique: false },
        right: { column: 'address_id', unique: true },
      },
    ])
  })

  test('a pivot from an entity to itself takes its columns from "as"', () => {
    const link = defineLink(many('user'), many('user'), { as: ['followers', 'leaders'] })
    expect(buildCatalog([...bare('User'), link]).pivots).toMatchObject([
      { left: { column: 'leader_id' }, right: { column: 'follower_id' } },
    ])
  })
})

const far = defineModel('Far', {}).external()
const titled = defineModel('A', { title: field.text() })

test.each<[string, Definition[]]>([
  ['has the same name as "LineItem"', bare('LineItem', 'lineitem')],
  ['declares "created_at"', [defineModel('A', { created_at: field.dateTime() })]],
  ['indexes the unknown field "b"', [titled.index(['b'])]],
  ['no list of fields', [titled.unique([])]],
  ['is primary, and so is', place({ module: 'm' }, [titled.primary(), defineModel('B', {}).primary()])],
  ['unknown entity "b"', [titled, defineLink('a', many('b'))]],
  ['a second relation named', [...bare('A', 'B'), defineLink('a', many('b')), defineLink('a', many('b'))]],
  ['a field and a relation named "title"', [titled, ...bare('Title'), defineLink('title', many('a'))]],
  ['which has it already', [titled, ...bare('B'), defineLink('b', many('a'), { key: 'title' })]],
  ['cannot have the key "created_at"', [...bare('A', 'B'), defineLink('a', many('b'), { key: 'created_at' })]],
  ['needs the text field "a_id"', [titled, far, defineLink('a', many('far'))]],
  ['pivot table to an external entity', [titled, far, defineLink(many('a'), many('far'))]],
  ['which is taken', [...bare('A', 'Tag', 'a_tags_link'), defineLink(many('a'), many('tag'))]],
  ['merged into it', [titled, ...bare('B'), defineLink('a', many('b'), { columns: { title: field.text() } })]],
])('refuses with the file and a fix: %s', (problem, definitions) => {
  expect(() => buildCatalog(place({ file: 'src/x.ts' }, definitions))).toThrow(
    new RegExp(`^src/x\\.ts: .*${problem}.*\\n  Fix: `),
  )
})
