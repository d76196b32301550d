import { camelCase, type Entity, nameKey, newId, pascalCase, pluralName } from '@tessaline/core'
import { asRecord, completeRow, parseFields, parseId, parseIds, parsePatch, refuse } from '../entities/parse-rows.ts'
import type { Row, Table, Tables } from '../entities/tables.ts'
import { create, notFound, remove, update, upsert, type Writer } from '../entities/writer.ts'
import { fingerprint, snapshot } from '../journal/values.ts'
import type { DatabaseCall } from '../run/step-call.ts'
import { confineModule, confineRequest } from './confinement.ts'
import { type Frame, lookUp, writing } from './frame.ts'
import { trackedRead } from './tracked-read.ts'

type Describe = (frame: Frame, table: Table, first: unknown, second: unknown) => DatabaseCall

interface Method {
  readonly label: string
  readonly table: Table
  readonly describe: Describe
}

interface Service {
  readonly module: string
  readonly names: string[]
  readonly methods: Map<string, Method>
}

/** The generated methods of each module, under their own names and under their name keys. */
export type ServiceMethods = ReadonlyMap<string, Service>

const LIST_OPTIONS = ['fields', 'sort', 'search', 'pagination']

/** A step's name holds the rows that it is about, so that a replay never gives it the result for other rows. */
function stepName({ prefix }: Frame, verb: string, table: Table, ids?: readonly unknown[]): string {
  return `${prefix}${verb} ${table.name}${ids ? ` ${ids.length === 1 ? ids[0] : fingerprint(ids)}` : ''}`
}

function parseEach<Parsed>(table: Table, given: unknown, parse: (item: unknown, path: string) => Parsed): Parsed[] {
  if (!Array.isArray(given)) return [parse(given, table.name)]
  return Array.from(given, (item, index) => parse(item, `${table.name}.${index}`))
}

/** A write that gives one row for one, and a list for a list. */
function returning(frame: Frame, table: Table, given: unknown, write: (writer: Writer) => Promise<Row[]>) {
  const isList = Array.isArray(given)
  return writing(frame, async (writer) => {
    const rows = (await write(writer)).map((row) => table.withoutSecrets(row))
    return isList ? rows : rows[0]
  })
}

const describeCreate: Describe = (frame, table, given) => {
  const args = parseEach(table, given, (item, path) => parseFields(table, item, path))
  const rows = args.map((row, at) => completeRow(table, row, Array.isArray(given) ? `${table.name}.${at}` : table.name))
  const keys = args.some(({ id }) => id !== undefined) ? 'given' : 'fresh'
  const run = returning(frame, table, given, (writer) => create(writer, table, rows, keys))
  return { kind: 'database', name: stepName(frame, 'create', table), access: 'write', args, run }
}

const describeUpdate: Describe = (frame, table, given, patch) => {
  const args =
    typeof given === 'string' || patch !== undefined
      ? [parsePatch(table, given, patch, table.name)]
      : parseEach(table, given, (item, path) => parsePatch(table, asRecord(item, path).id, item, path))
  const name = stepName(
    frame,
    'update',
    table,
    args.map(({ key }) => key.id),
  )
  const run = returning(frame, table, given, (writer) => update(writer, table, args))
  return { kind: 'database', name, access: 'write', args, read: table.name, run }
}

const describeUpsert: Describe = (frame, table, given) => {
  const patches = parseEach(table, given, (item, path) =>
    parsePatch(table, asRecord(item, path).id ?? newId(), item, path),
  )
  const run = returning(frame, table, given, (writer) => upsert(writer, table, patches))
  return {
    kind: 'database',
    name: stepName(frame, 'upsert', table),
    access: 'mixed',
    args: snapshot(given),
    read: table.name,
    run,
  }
}

const describeDelete: Describe = (frame, table, given) => {
  const ids = parseIds(given, `${table.name}.id`)
  const run = writing(frame, (writer) =>
    remove(
      writer,
      table,
      ids.map((id) => ({ id })),
    ),
  )
  return { kind: 'database', name: stepName(frame, 'delete', table, ids), access: 'write', run }
}

function parseOptions(table: Table, given: unknown, allowed: readonly string[]): Row {
  const options = asRecord(snapshot(given) ?? {}, 'options')
  const unknown = Object.keys(options).find((name) => !allowed.includes(name))
  if (unknown) refuse(`options.${unknown}`, `is unknown; use ${allowed.join(', ')}`)
  const path = Array.isArray(options.fields) && options.fields.find((name) => name !== '*' && !table.fields.has(name))
  if (path)
    refuse('options.fields', `has "${path}", which is not a field of ${table.name}; step.query.graph reads relations`)
  return options
}

const describeRetrieve: Describe = (frame, table, given, options) => {
  const id = parseId(given, `${table.name}.id`)
  const request = { ...parseOptions(table, options, ['fields']), entity: table.name, filters: { id } }
  const name = stepName(frame, 'retrieve', table, options === undefined ? [id] : [id, request])
  const run: DatabaseCall['run'] = async (sql) => {
    const { value, identified } = await trackedRead(frame, 'graph', request, sql)
    const [row] = value as Row[]
    if (!row) throw notFound(table, { id })
    return { value: row, identified }
  }
  return { kind: 'database', name, access: 'read', read: table.name, run }
}

const describeList =
  (verb: 'list' | 'listAndCount'): Describe =>
  (frame, table, filters, given) => {
    const options = parseOptions(table, given, LIST_OPTIONS)
    const window = asRecord(options.pagination ?? {}, 'options.pagination')
    const pagination =
      (window.limit ?? window.take) === undefined ? { ...window, limit: Number.POSITIVE_INFINITY } : window
    const request = { ...options, entity: table.name, filters: snapshot(filters) as Row | undefined, pagination }
    confineRequest(frame, request)
    const run: DatabaseCall['run'] = (sql) =>
      trackedRead(frame, verb === 'list' ? 'graph' : 'graphAndCount', request, sql)
    return {
      kind: 'database',
      name: stepName(frame, verb, table, [fingerprint(request)]),
      access: 'read',
      read: table.name,
      run,
    }
  }

const VERBS: Readonly<Record<string, Describe>> = {
  create: describeCreate,
  update: describeUpdate,
  upsert: describeUpsert,
  delete: describeDelete,
  retrieve: describeRetrieve,
  list: describeList('list'),
  listAndCount: describeList('listAndCount'),
}

export function buildServices(entities: readonly Entity[], tables: Tables): ServiceMethods {
  const services = new Map<string, Service>()
  for (const entity of entities.filter((each) => !each.external)) {
    const module = camelCase(entity.module)
    const service: Service = services.get(nameKey(module)) ?? { module, names: [], methods: new Map() }
    services.set(module, service).set(nameKey(module), service)
    for (const [verb, describe] of Object.entries(VERBS)) {
      const long = verb + pascalCase(verb === 'retrieve' ? entity.name : pluralName(entity.name))
      for (const name of entity.primary ? [long, verb] : [long]) {
        const method = { label: `step.service.${module}.${name}`, table: tables.get(entity.name), describe }
        service.methods.set(name, method).set(nameKey(name), method)
        service.names.push(name)
      }
    }
  }
  return services
}

export function serviceSteps(frame: Frame) {
  const { services } = frame.body.run.engine
  return lookUp((module) => {
    const service = services.get(module) ?? services.get(nameKey(module))
    if (!service) {
      const known = new Set([...services.values()].map((each) => each.module))
      throw new Error(`step.service has no module "${module}". The modules with models are: ${[...known].join(', ')}`)
    }
    confineModule(frame, module)
    return lookUp((name) => {
      const method = service.methods.get(name) ?? service.methods.get(nameKey(name))
      if (!method) {
        const advice = Object.hasOwn(VERBS, name) ? 'Mark one of its models .primary(), or use' : 'Use'
        throw new Error(`step.service.${module} has no method "${name}". ${advice} one of: ${service.names.join(', ')}`)
      }
      return (first: unknown, second: unknown) =>
        frame.body.call(method.label, () => method.describe(frame, method.table, first, second))
    })
  })
}
