import type { Page } from '@tessaline/core'
import { type ReactNode, useState } from 'react'
import { STATUSES } from '../../src/statuses.ts'
import { useApi, type Wire } from '../api.ts'
import { Action } from './action.tsx'
import { Loaded } from './layout.tsx'

export type Columns<Row> = Record<string, (row: Row) => ReactNode>

export function Table<Row>({
  rows,
  columns,
  keyOf,
}: {
  rows: readonly Row[]
  columns: Columns<Row>
  keyOf: (row: Row) => string
}): ReactNode {
  if (rows.length === 0) return <p className="card note">Nothing here.</p>
  return (
    <div className="card scroll">
      <table>
        <thead>
          <tr>
            {Object.keys(columns).map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {Object.entries(columns).map(([name, cell]) => (
                <td key={name}>{cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

interface ListingProps<Row> {
  readonly path: keyof typeof STATUSES
  readonly status: string | undefined
  /** Parameter to label. */
  readonly filters: Record<string, string>
  readonly columns: Columns<Wire<Row>>
  /** Which rows can be tried again, and how. `group` is the filter that narrows "all". */
  readonly again: { readonly status: string; readonly label: string; readonly path: string; readonly group: string }
}

/** A filtered, paged table, from which given-up work can be tried again. */
export function Listing<Row extends { id: string; status: string }>(props: ListingProps<Row>): ReactNode {
  const { path, filters, columns, again } = props
  const [values, setValues] = useState<Record<string, string | undefined>>({ status: props.status })
  const [cursors, setCursors] = useState<string[]>([])
  const [ticked, setTicked] = useState<string[]>([])
  const page = useApi<Page<Row>>(path, { ...values, cursor: cursors.at(-1) })
  const bind = (name: string) => ({
    value: values[name] ?? '',
    onChange({ target }: { target: { value: string } }) {
      setValues({ ...values, [name]: target.value })
      setCursors([])
    },
  })
  const rows = (page.data?.rows ?? []) as (Wire<Row> & Row)[]
  const stuck = rows.filter(({ status }) => status === again.status).map(({ id }) => id)
  const ids = ticked.filter((id) => stuck.includes(id))
  const group = values[again.group] || undefined
  const tick = ({ id }: Row): ReactNode =>
    stuck.includes(id) && (
      <input
        type="checkbox"
        aria-label={`Select ${id}`}
        checked={ids.includes(id)}
        onChange={({ target }) => setTicked(target.checked ? [...ids, id] : ids.filter((other) => other !== id))}
      />
    )
  return (
    <>
      <div className="filters">
        <select aria-label="Status" {...bind('status')}>
          <option value="">Any status</option>
          {STATUSES[path].map((status) => (
            <option key={status} value={status}>
              {status.replaceAll('_', ' ')}
            </option>
          ))}
        </select>
        {Object.entries(filters).map(([name, label]) => (
          <input key={name} type="search" aria-label={label} placeholder={label} {...bind(name)} />
        ))}
        <div className="actions">
          {ids.length > 0 && (
            <Action label={`${again.label} ${ids.length} selected`} path={again.path} body={{ ids }} />
          )}
          {stuck.length > 0 && (
            <Action
              label={`${again.label} all`}
              path={again.path}
              body={{ [again.group]: group }}
              question={`${again.label} everything${group ? ` of "${group}"` : ''} that is "${again.status.replaceAll('_', ' ')}", on every page?`}
            />
          )}
        </div>
      </div>
      <Loaded from={page}>
        {({ nextCursor }) => (
          <>
            <Table rows={rows} columns={stuck.length > 0 ? { '': tick, ...columns } : columns} keyOf={({ id }) => id} />
            <div className="actions">
              {cursors.length > 0 && (
                <button type="button" onClick={() => setCursors(cursors.slice(0, -1))}>
                  Newer
                </button>
              )}
              {nextCursor && (
                <button type="button" onClick={() => setCursors([...cursors, nextCursor])}>
                  Older
                </button>
              )}
            </div>
          </>
        )}
      </Loaded>
    </>
  )
}
