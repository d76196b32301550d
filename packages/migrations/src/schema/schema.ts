import type { FieldType, OnDelete } from '@tessaline/core'

/** The values that a column, or an item of an array, may hold. */
export interface Domain {
  readonly type: FieldType
  readonly nullable: boolean
  readonly min?: string | undefined
  readonly max?: string | undefined
  readonly values?: readonly string[] | undefined
  readonly element?: Domain | undefined
}

export interface Column extends Domain {
  readonly name: string
  /** An SQL expression. */
  readonly default?: string | undefined
  /** An id or a foreign key, which is compared by its bytes. */
  readonly key?: boolean | undefined
  readonly references?: { readonly table: string; readonly onDelete: OnDelete } | undefined
}

export interface Table {
  readonly name: string
  readonly columns: readonly Column[]
  readonly primaryKey: readonly string[]
  readonly uniques: readonly (readonly string[])[]
  readonly indexes: readonly (readonly string[])[]
}

/** The tables that Tessaline owns, as plain JSON. It is kept beside each migration and in the database. */
export type Schema = readonly Table[]

export function named<Item extends { readonly name: string }>(items: readonly Item[], name: string): Item | undefined {
  return items.find((item) => item.name === name)
}
