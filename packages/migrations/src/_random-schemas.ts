import {
  buildCatalog,
  type Catalog,
  defineLink,
  defineModel,
  FieldBuilder,
  type FieldSpec,
  field,
  type LinkOptions,
  many,
} from '@tessaline/core'
import fc from 'fast-check'

const ODD_TEXT = `it's "a" \\ b\r\n--;é`

/** Each kind of field, with two values that it takes. */
const KINDS: readonly (readonly [{ spec: FieldSpec }, unknown, unknown])[] = [
  [field.text(), ODD_TEXT, ''],
  [field.text().min(1).max(30), '12', '7'],
  [field.text().max(2), 'a', 'b'],
  [field.integer(), -2147483648, 7],
  [field.integer().min(0).max(9), 0, 9],
  [field.number(), 0.30000000000000004, 1e21],
  [field.number().min(-0.5), 2, 3],
  [field.bigint(), '9007199254740993', '1'],
  [field.bigint().max(9007199254740993n), '5', '6'],
  [field.decimal().min('-1.50'), '19.90', '0.1'],
  [field.boolean(), true, false],
  [field.dateTime(), '2027-01-31T09:30:00.123Z', '1969-12-31T23:00:00.000Z'],
  [field.date(), '2027-01-31', '1999-12-31'],
  [field.json(), { note: ODD_TEXT }, 'text'],
  [field.enum(['a', 'b']), 'a', 'b'],
  [field.enum(['a', 'b', ODD_TEXT]), ODD_TEXT, 'a'],
  [field.array().max(3), ['a'], []],
  [field.array(field.enum(['a', 'b']).nullable()), ['a', null], ['b']],
  [field.array(field.integer()), [1, 2], [3]],
]

const rarely = fc.integer({ min: 0, max: 3 }).map((roll) => roll === 3)
const fieldSlot = fc.option(
  fc.record({
    kind: fc.nat(KINDS.length - 1),
    nullable: fc.boolean(),
    hasDefault: fc.boolean(),
    unique: rarely,
    indexed: rarely,
  }),
)
const linkSlot = fc.option(
  fc.constantFrom<{ manyLeft?: boolean; manyRight?: boolean; options?: LinkOptions }>(
    {},
    { manyRight: true },
    { manyRight: true, options: { onDelete: 'unlink' } },
    { manyRight: true, options: { onDelete: 'cascade', required: true } },
    { manyLeft: true, manyRight: true },
    { manyLeft: true, manyRight: true, options: { columns: { rank: field.integer().default(1).indexed() } } },
    { manyRight: true, options: { columns: { rank: field.bigint().nullable() } } },
  ),
  { freq: 3 },
)

/** Every table and column has two names, and moving from one to the other is a rename. */
const TABLES = [
  ['user', 'account'],
  ['order', 'a_table_whose_name_is_so_long_that_its_rules_need_a_hash'],
  ['tag', 'label'],
] as const
const COLUMNS = [
  ['select', 'choice'],
  ['unitPrice', 'price'],
  ['note', 'remark'],
] as const
const LINKS = [
  [0, 1],
  [1, 2],
  [2, 0],
  [0, 0],
] as const

/** A slot's value before and after. Most slots stay as they are, as in a real change. */
function evolving<Value>(slot: fc.Arbitrary<Value>): fc.Arbitrary<readonly [Value, Value]> {
  return fc.tuple(slot, slot, rarely).map(([before, other, changes]) => [before, changes ? other : before])
}

function times<Value>(length: number, slot: fc.Arbitrary<Value>): fc.Arbitrary<Value[]> {
  return fc.array(slot, { minLength: length, maxLength: length })
}

const design = fc.record({
  tables: times(
    TABLES.length,
    fc.record({
      exists: evolving(rarely.map((isRare) => !isRare)),
      renamed: rarely,
      composite: evolving(fc.constantFrom(undefined, 'unique' as const, 'index' as const)),
      columns: times(COLUMNS.length, fc.record({ slot: evolving(fieldSlot), renamed: rarely })),
    }),
  ),
  links: times(LINKS.length, evolving(linkSlot)),
})

type Design = typeof design extends fc.Arbitrary<infer Value> ? Value : never

function catalogOf({ tables, links }: Design, side: 0 | 1): Catalog {
  const nameOf = (place: number): string => TABLES[place]?.[side && tables[place]?.renamed ? 1 : 0] ?? ''
  const models = tables.flatMap(({ exists, composite, columns }, place) => {
    if (!exists[side]) return []
    const fields = columns.flatMap(({ slot, renamed }, column) => {
      const chosen = slot[side]
      const kind = chosen && KINDS[chosen.kind]
      if (!chosen || !kind) return []
      const { nullable, unique, indexed, hasDefault } = chosen
      const spec = { ...kind[0].spec, nullable, unique, indexed, default: hasDefault ? kind[1] : undefined }
      return [[COLUMNS[column]?.[side && renamed ? 1 : 0] ?? '', new FieldBuilder(spec)] as const]
    })
    const model = defineModel(nameOf(place), Object.fromEntries(fields))
    const method = composite[side]
    return method && fields.length > 1 ? model[method](fields.map(([name]) => name)) : model
  })
  const definitions = LINKS.flatMap(([left, right], place) => {
    const link = links[place]?.[side]
    if (!link || !tables[left]?.exists[side] || !tables[right]?.exists[side]) return []
    const end = (table: number, isMany = false) => (isMany ? many(nameOf(table)) : nameOf(table))
    const names = left === right ? { as: ['reports', 'manager'] as const } : {}
    return defineLink(end(left, link.manyLeft), end(right, link.manyRight), { ...link.options, ...names })
  })
  return buildCatalog([...models, ...definitions])
}

export interface Evolution {
  readonly before: Catalog
  readonly after: Catalog
  readonly renames: Record<string, string>
  /** Two values for each declared column of `before`, by `table.column`. */
  readonly values: Map<string, readonly unknown[]>
}

export const designs = design

export function evolutionOf(chosen: Design): Evolution {
  const renames: Record<string, string> = {}
  const values = new Map<string, readonly unknown[]>()
  for (const [place, { exists, renamed, columns }] of chosen.tables.entries()) {
    const [table, newTable] = TABLES[place] ?? TABLES[0]
    const survives = exists[0] && exists[1]
    if (survives && renamed) renames[table] = newTable
    for (const [index, { slot, renamed }] of columns.entries()) {
      const [column, newColumn] = COLUMNS[index] ?? COLUMNS[0]
      if (!slot[0]) continue
      const [, first, second] = KINDS[slot[0].kind] ?? []
      values.set(`${table}.${column}`, [first, slot[0].nullable ? null : second])
      if (survives && renamed && slot[1]) renames[`${table}.${column}`] = newColumn
    }
  }
  return { before: catalogOf(chosen, 0), after: catalogOf(chosen, 1), renames, values }
}
