import type { ItemOperations, ItemStatus } from '@tessaline/core'
import { waitFor } from '@tessaline/dev-servers'
import { onTestFinished } from 'vitest'
import { enginesOn } from './_engines.ts'

/** Started engines, which stop when the test ends. */
export async function startEngines(...given: Parameters<typeof enginesOn>) {
  const engines = enginesOn(...given)
  onTestFinished(engines.stop)
  await engines.start()
  return engines
}

/** Waits until `count` of a slice's items have this status, and gives the details of the newest. */
export async function reached(items: ItemOperations, slice: string, status: ItemStatus, count = 1) {
  const newest = await waitFor(async () => {
    const { rows } = await items.list({ slice, status, limit: 500 })
    return rows.length >= count && rows[0]
  })
  return items.get(newest.id)
}
