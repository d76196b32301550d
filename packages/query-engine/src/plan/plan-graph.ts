import type { Entity, GraphLimits } from '@tessaline/core'
import { invalid } from '../request/invalid.ts'
import type { CountMode, GraphTemplate } from '../request/template.ts'
import { type CursorCodec, keysetCursor, positionCursor } from '../rows/cursor.ts'
import { Level } from './levels.ts'
import type { Lookup, ValueParser } from './lookup.ts'
import type { SortKey } from './nodes.ts'
import { planSearch, planSort, planWindow } from './plan-list.ts'
import { SelectionPlanner } from './plan-selection.ts'

const DEFAULT_LIMIT = 100

/** `stream` is a page whose cursor stays in the process, and `answer` is the graph route's response. */
export type Mode = 'rows' | 'count' | 'page' | 'stream' | 'answer'

/** What every plan knows: whom it reads, and how to check the values that it is run with. */
export interface Plan {
  readonly entity: Entity
  readonly entities: readonly Entity[]
  /** Those of `entities` that have a row scope. */
  readonly scoped: readonly Entity[]
  readonly parsers: readonly ValueParser[]
  /** Roughly the bytes that it holds, beyond its key. */
  readonly weight: number
}

export interface GraphPlan extends Plan {
  readonly root: Level
  readonly readsExternal: boolean
  readonly warnings: readonly string[]
  readonly countMode: CountMode | undefined
  /** The limit as the caller wrote it. */
  readonly askedLimit: number | undefined
  /** Set when one row more than the limit is read, to learn whether a next page exists. */
  readonly cursor: CursorCodec | undefined
  readonly limits: GraphLimits | undefined
}

export function reachedBy({ entities, parsers, view }: Lookup): Pick<Plan, 'entities' | 'scoped' | 'parsers'> {
  return { entities: [...entities], scoped: [...entities].filter((each) => view.rules.get(each)?.where), parsers }
}

export function planGraph(lookup: Lookup, template: GraphTemplate, mode: Mode, limits?: GraphLimits): GraphPlan {
  const place = lookup.root(template.entity)
  const { entity } = place
  const { root: selection, warnings } = new SelectionPlanner(lookup, place, template)
  Object.assign(selection, planWindow(lookup, place, { limit: DEFAULT_LIMIT, ...template }, ''))
  selection.sort = planSort(lookup, place, template.sort, 'sort')
  selection.search = planSearch(lookup, place, template.search)
  // One row past the most that is allowed is enough to refuse the request.
  if (limits) selection.limit = Math.min(selection.limit ?? Number.POSITIVE_INFINITY, limits.rows + 1)

  const countMode =
    mode === 'count' ? (template.countMode ?? 'exact') : mode === 'answer' ? template.countMode : undefined
  if (countMode && entity.external) invalid('countMode', `the external entity "${entity.name}" cannot be counted`)

  const root = new Level(selection)
  const isPaged = mode !== 'rows' && mode !== 'count' && Boolean(selection.limit)
  const isHidden = ({ via, value }: SortKey): boolean =>
    value.kind === 'field' && (value.field.secret || !lookup.view.shows(via.at(-1)?.target ?? entity, value.field))
  const byPosition = entity.external || (mode !== 'stream' && selection.sort.some(isHidden))
  const cursor = byPosition ? positionCursor(selection) : keysetCursor(selection, isPaged ? root.sortColumns() : [])
  if (template.cursor !== undefined) {
    selection[byPosition ? 'offset' : 'after'] = lookup.operand(template.cursor, cursor.parse)
  }
  return {
    ...reachedBy(lookup),
    entity,
    root,
    readsExternal: [...lookup.entities].some(({ external }) => external),
    warnings: [...warnings],
    countMode,
    askedLimit: template.limit ?? undefined,
    cursor: isPaged ? cursor : undefined,
    limits,
    weight: root.all.reduce((sum, { columns }) => sum + 2000 + 400 * columns.length, 0),
  }
}
