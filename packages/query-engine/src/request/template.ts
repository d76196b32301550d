// A template is a request with its values taken out. Plans are made from templates alone, so a cached plan can hold
// nothing of the caller who first asked for it.

/** A position in the request's list of values. */
export type Slot = number

/** A list is `[slot]`, or `[slot, null]` when it held a null. Only `$null` keeps a boolean. */
export type FilterTemplate = Slot | null | boolean | FilterTemplate[] | { [key: string]: FilterTemplate }

export type SortTemplate = [path: string, descending: boolean][]

export interface ListTemplate {
  readonly filters?: FilterTemplate
  readonly sort?: SortTemplate
  /** `null` is no limit. It is part of the shape because PostgreSQL plans anew for every bound LIMIT. */
  readonly limit?: number | null
  readonly offset?: Slot
}

export interface RootTemplate extends ListTemplate {
  readonly entity: string
  readonly search?: Slot
}

export const COUNT_MODES = ['exact', 'capped', 'estimated'] as const
export type CountMode = (typeof COUNT_MODES)[number]

export interface GraphTemplate extends RootTemplate {
  readonly fields?: string[]
  readonly relations?: string[]
  readonly cursor?: Slot
  readonly countMode?: CountMode
  readonly relPagination?: Record<string, ListTemplate>
}

export interface AggregateTemplate extends RootTemplate {
  readonly groupBy?: string[]
  readonly select: [name: string, operator: string, path: string][]
}
