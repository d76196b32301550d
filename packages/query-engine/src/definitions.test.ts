import { memoryLogger } from '@tessaline/adapter-memory'
import { buildCatalog, type Definition, DefinitionError, defineModel, field, place } from '@tessaline/core'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { createQueryEngine, defineQuery, defineQueryGraph, extendQueryGraph } from './index.ts'

const models = place({ module: 'shop' }, [
  defineModel('Product', { title: field.text(), cost: field.decimal().secret() }),
  defineModel('Visit', { path: field.text() }).external(),
])
const query = { name: 'list-products', input: z.object({}), handler: () => [] }
const extension = { owns: ['Visit'], resolve: () => [] }

function boot(...definitions: Definition[]) {
  const placed = place({ context: 'store', file: 'src/x.ts' }, definitions)
  return createQueryEngine({
    database: {} as never,
    catalog: buildCatalog(models),
    definitions: placed,
    logger: memoryLogger(),
  })
}

test('lists the queries and the graph of each context', () => {
  const engine = boot(defineQuery(query), defineQueryGraph('*'))
  expect([engine.contexts, engine.hasGraph('store'), engine.hasGraph('admin')]).toEqual([['store'], true, false])
  expect(engine.queriesOf('store')).toEqual([{ name: 'list-products', input: query.input }])
})

test.each<[string, () => unknown]>([
  ['Query name is required', () => defineQuery({ ...query, name: '' })],
  ['built-in route', () => defineQuery({ ...query, name: 'graph' })],
  ['requires an input Zod schema', () => defineQuery({ ...query, input: {} as never })],
  ['handler must be a function', () => defineQuery({ ...query, handler: undefined as never })],
  ['unknown option "authorise"', () => defineQuery({ ...query, authorise: () => false } as never)],
  ['rule for "product" is not valid', () => defineQueryGraph({ product: false as never })],
  ['unknown key "filters"', () => defineQueryGraph({ product: { filters: {} } as never })],
  ['neither a function nor a filter', () => defineQueryGraph({ product: { where: undefined } })],
  ['non-empty "owns"', () => extendQueryGraph({ ...extension, owns: [] })],
])('a definition is refused as it is made: %s', (message, define) => {
  expect(define).toThrow(DefinitionError)
  expect(define).toThrow(message)
})

test.each<[string, Definition[]]>([
  ['defined twice', [defineQuery(query), defineQuery({ ...query, name: 'listProducts' })]],
  ['defined twice', [defineQueryGraph('*'), defineQueryGraph({})]],
  ['names the context "admin"', [defineQuery({ ...query, context: 'admin' })]],
  ['unknown entity "prodcut"', [defineQueryGraph({ prodcut: true })]],
  ['lists "product" twice', [defineQueryGraph({ product: true, Product: true })]],
  ['is secret or is no field', [defineQueryGraph({ product: { fields: ['cost'] } })]],
  ['unknown field "status"', [defineQueryGraph({ product: { where: { status: 'on' } } })]],
  ['no external model', [extendQueryGraph({ ...extension, owns: ['Product'] })]],
  ['has a resolver already', [extendQueryGraph(extension), extendQueryGraph(extension)]],
  ['of the module "shop"', place({ module: 'other' }, [extendQueryGraph(extension)])],
  ['"url", which', [extendQueryGraph({ ...extension, supportedFilters: { Visit: ['url'] } })]],
])('the boot stops, naming the file: %s', (message, definitions) => {
  expect(() => boot(...definitions)).toThrow(new RegExp(`^src/x.ts: .*${message}.*\n  Fix: `))
})
