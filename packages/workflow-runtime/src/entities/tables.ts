import {
  type Catalog,
  type Decoder,
  decoderFor,
  type Entity,
  type Field,
  type Pivot,
  quoteIdentifier,
  selectExpression,
} from '@tessaline/core'
import { LRUCache } from 'lru-cache'

export type Row = Record<string, unknown>

/** An entity's table or a pivot, as far as writing and undoing go. */
export class Table {
  readonly name: string
  readonly quoted: string
  /** Not set for a pivot. */
  readonly entity: Entity | undefined
  readonly fields: ReadonlyMap<string, Field>
  readonly columns: readonly Field[]
  readonly key: readonly Field[]
  readonly foreignKeys: readonly Field[]
  /** Who is told when it changes. A change to a link names both of its ends. */
  readonly entityNames: readonly string[]
  /** The foreign keys that point here. */
  readonly referrers: { readonly table: Table; readonly field: Field }[] = []
  /** Every column of the alias `t`, in the order that `toRow` reads. */
  readonly selection: string
  /** SQL text by statement shape. Callers choose the shapes, so it is bounded. */
  readonly statements = new LRUCache<string, string>({ max: 200 })
  readonly #decoders: readonly (Decoder | undefined)[]
  readonly #hasSecrets: boolean

  constructor(name: string, fields: ReadonlyMap<string, Field>, entity?: Entity) {
    this.name = name
    this.quoted = quoteIdentifier(name)
    this.entity = entity
    this.fields = fields
    this.columns = [...fields.values()]
    this.foreignKeys = this.columns.filter((field) => field.references)
    this.key = entity ? this.columns.filter((field) => field.name === 'id') : this.foreignKeys
    this.entityNames = entity ? [name] : this.foreignKeys.flatMap((field) => field.references?.entity.name ?? [])
    this.selection = this.columns.map((field) => selectExpression(field, `t.${quoteIdentifier(field.name)}`)).join(', ')
    this.#decoders = this.columns.map(decoderFor)
    this.#hasSecrets = this.columns.some((field) => field.secret)
  }

  toRow(selected: readonly unknown[]): Row {
    const row: Row = {}
    this.columns.forEach(({ name }, index) => {
      const decode = this.#decoders[index]
      row[name] = decode ? decode(selected[index]) : selected[index]
    })
    return row
  }

  isStamp({ name }: Field): boolean {
    return this.entity !== undefined && (name === 'created_at' || name === 'updated_at')
  }

  withoutSecrets(row: Row): Row {
    if (!this.#hasSecrets) return row
    return Object.fromEntries(Object.entries(row).filter(([name]) => !this.fields.get(name)?.secret))
  }

  /** Equal for two rows exactly when they have the same key. Text cannot hold the separator. */
  identify(row: Row): string {
    return this.entity ? String(row.id) : this.key.map(({ name }) => row[name]).join('\0')
  }

  describe(row: Row): string {
    return `${this.name} ${this.key.map(({ name }) => `"${row[name]}"`).join(' to ')}`
  }
}

function pivotFields({ left, right, columns }: Pivot): Map<string, Field> {
  const ends = [left, right].map(({ column, entity }): [string, Field] => [
    column,
    { name: column, type: 'text', references: { entity, onDelete: 'cascade' } },
  ])
  return new Map([...ends, ...columns])
}

export interface Tables {
  /** Throws for a table that the models no longer have, which an old journal may name. */
  get(name: string): Table
  find(name: string): Table | undefined
}

export function buildTables(catalog: Catalog): Tables {
  const all = [
    ...catalog.entities.filter((each) => !each.external).map((each) => new Table(each.name, each.fields, each)),
    ...catalog.pivots.map((pivot) => new Table(pivot.table, pivotFields(pivot))),
  ]
  const byName = new Map(all.map((table) => [table.name, table]))
  for (const table of all) {
    for (const field of table.foreignKeys)
      byName.get(field.references?.entity.name ?? '')?.referrers.push({ table, field })
  }
  return {
    find: (name) => byName.get(name),
    get(name) {
      const table = byName.get(name)
      if (!table) throw new Error(`No model has the table "${name}"`)
      return table
    },
  }
}
