import { type MemoryLogger, memoryLogger } from '@tessaline/adapter-memory'
import {
  buildCatalog,
  type Definition,
  defineLink,
  defineModel,
  field,
  type IDatabasePort,
  type Message,
  many,
  migrateEngines,
  place,
  type RunOptions,
} from '@tessaline/core'
import { createEventBus, eventBusMigrations } from '@tessaline/event-bus'
import { syncSchema } from '@tessaline/migrations'
import { createQueryEngine } from '@tessaline/query-engine'
import * as z from 'zod'
import {
  type CommandScope,
  createWorkflowRuntime,
  defineCommand,
  type WorkflowSettings,
  workflowMigrations,
} from './index.ts'
import type { Ungenerated } from './types/services.ts'

export const MODELS: Definition[] = [
  ...place({ module: 'catalog' }, [
    defineModel('Product', {
      title: field.text().default('Untitled'),
      sku: field.text().nullable().unique(),
      stock: field.integer().min(0).default(0),
      price: field.decimal().default('0.00'),
      rating: field.number().default(0.1),
      weight_kg: field.integer().nullable(),
      views: field.bigint().default(0n),
      released_at: field.dateTime().nullable(),
      specs: field.json().nullable(),
      sizes: field.array(field.bigint()).nullable(),
      cost: field.decimal().nullable().secret(),
    }).primary(),
    defineModel('Tag', { label: field.text().default('') }),
    defineModel('Category', {}),
  ]),
  ...place({ module: 'sales' }, [
    defineModel('Order', { status: field.text().default('new'), buyer: field.text().nullable() }),
    defineModel('OrderLine', { quantity: field.integer().default(1) }),
    defineModel('Note', {}),
  ]),
  defineLink('order', many('order_line'), { required: true, onDelete: 'cascade' }),
  defineLink('order', many('note'), { onDelete: 'unlink' }),
  defineLink('product', many('order_line')),
  defineLink('category', many('category'), { as: ['children', 'parent'], onDelete: 'cascade' }),
  defineLink(many('product'), many('tag'), { columns: { weight: field.integer().default(1) } }),
]

const QUICK: WorkflowSettings = { pollMs: 50, retryDelayMs: 2 }

export async function prepare(database: IDatabasePort, models = MODELS): Promise<IDatabasePort> {
  await migrateEngines(database, [...eventBusMigrations, ...workflowMigrations])
  await syncSchema({ database, catalog: buildCatalog(models) })
  return database
}

export interface ShopOptions {
  readonly settings?: WorkflowSettings
  readonly models?: Definition[]
  readonly secret?: string
}

/** A runtime on the real query engine and event bus, as one process would have. */
export function openShop(database: IDatabasePort, own: readonly Definition[], options: ShopOptions = {}) {
  const definitions = [...(options.models ?? MODELS), ...own]
  const logger: MemoryLogger = memoryLogger()
  const shared = { database, catalog: buildCatalog(definitions), definitions, logger }
  const reading = createQueryEngine({ ...shared, app: {} })
  const announced: string[] = []
  const runtime = createWorkflowRuntime({
    ...shared,
    reading,
    outbox: createEventBus(shared),
    changes: { announce: (entities) => void announced.push(...entities), watch: async () => () => {} },
    secret: options.secret,
    settings: { ...QUICK, ...options.settings },
  })
  async function call(name: string, input: unknown = {}, runOptions?: RunOptions) {
    const answer = await runtime.run(name, input, runOptions)
    return (answer.pending ? answer : answer.data) as Ungenerated
  }
  return { runtime, call, logger, announced, query: reading.query }
}

export type Shop = ReturnType<typeof openShop>
export type TestBody = (scope: CommandScope, input: Ungenerated) => Promise<unknown>

export function command(name: string, body: TestBody, context?: string) {
  return defineCommand({
    name,
    context,
    input: z.any(),
    workflow: (input, scope) => body(scope as CommandScope, input),
  })
}

export async function select(database: IDatabasePort, text: string, ...values: unknown[]): Promise<Ungenerated[]> {
  return (await database.query({ text, values })).rows
}

export async function eventsOf(database: IDatabasePort, runId: string): Promise<Message[]> {
  const rows = await select(database, 'select messages from tessaline.event_batch where run_id = $1 order by id', runId)
  return rows.flatMap(({ messages }) => messages.split('\n').map((line: string) => JSON.parse(line)))
}

/** Everything in the engines' tables, as text. */
export async function dumpEngineTables(database: IDatabasePort): Promise<string> {
  const tables = await select(database, `select tablename from pg_tables where schemaname = 'tessaline'`)
  const rows = tables.map(({ tablename }) => select(database, `select t::text from tessaline.${tablename} t`))
  return JSON.stringify(await Promise.all(rows))
}

/** Something that a test lets happen when it chooses. */
export function gate<Value = void>() {
  let open!: (value: Value) => void
  const opened = new Promise<Value>((resolve) => {
    open = resolve
  })
  return { open, opened }
}
