import type { Adapter } from '@tessaline/core'
import { onTestFinished } from 'vitest'

/** Makes the adapter under test. A suite calls it for each test, and closes what it gives. */
export type OpenAdapter<Port> = () => Port | Promise<Port>

export async function openForTest<Port extends Adapter>(open: OpenAdapter<Port>): Promise<Port> {
  const adapter = await open()
  onTestFinished(() => adapter.close?.())
  return adapter
}
