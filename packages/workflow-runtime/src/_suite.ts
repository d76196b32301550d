import type { Definition, IDatabasePort, RunOptions } from '@tessaline/core'
import { waitFor } from '@tessaline/dev-servers'
import { afterEach, beforeAll } from 'vitest'
import { command, eventsOf, openShop, prepare, type Shop, type ShopOptions, select, type TestBody } from './_shop.ts'
import type { Ungenerated } from './types/services.ts'

/** One database for a suite, and runtimes on it that are stopped after each test. */
export function useShop(open: () => Promise<IDatabasePort>, models?: Definition[]) {
  let database: IDatabasePort
  let opened: Shop[] = []
  let count = 0
  beforeAll(async () => {
    database = await prepare(await open(), models)
  })
  afterEach(async () => {
    await Promise.all(opened.map(({ runtime }) => runtime.stop({ graceMs: 0 })))
    opened = []
  })
  const unstarted = (definitions: readonly Definition[], options?: ShopOptions): Shop => {
    const shop = openShop(database, definitions, { models, ...options })
    opened.push(shop)
    return shop
  }
  const start = async (definitions: readonly Definition[], options?: ShopOptions): Promise<Shop> => {
    const shop = unstarted(definitions, options)
    await shop.runtime.start()
    return shop
  }
  const suite = {
    unstarted,
    start,
    get database() {
      return database
    },
    /** Runs a body as a command of its own, and tells all that came of it. */
    async attempt(body: TestBody, options: ShopOptions & RunOptions & { with?: Definition[] } = {}) {
      const name = `command-${++count}`
      let runId = ''
      const remembering: TestBody = (scope, input) => {
        runId = scope.runId
        return body(scope, input)
      }
      const shop = await start([command(name, remembering, options.caller?.context), ...(options.with ?? [])], options)
      const ending = await shop.call(name, {}, options).then(
        (result) => ({ result, error: undefined as Ungenerated }),
        (error) => ({ result: undefined, error }),
      )
      const detail = await shop.runtime.operations.get(runId)
      const events = await eventsOf(database, runId)
      return {
        ...shop,
        ...ending,
        runId,
        detail,
        status: detail?.status,
        events,
        names: events.map((each) => each.eventName),
      }
    },
    async run(body: TestBody, options?: ShopOptions & RunOptions & { with?: Definition[] }) {
      const { result, error } = await suite.attempt(body, options)
      if (error) throw error
      return result
    },
    select: (text: string, ...values: unknown[]) => select(database, text, ...values),
    row: async (table: string, id: string) => (await select(database, `select * from "${table}" where id = $1`, id))[0],
    product: (fields: object = {}) => suite.run(({ step }) => step.service.catalog.create(fields)),
    reaches: (shop: Shop, runId: string, status: string) =>
      waitFor(async () => {
        const detail = await shop.runtime.operations.get(runId)
        return detail?.status === status && detail
      }),
  }
  return suite
}
