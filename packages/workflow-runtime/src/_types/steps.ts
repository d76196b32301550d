import * as z from 'zod'
import { defineCommand, defineWorkflow, type InputOf, type ResultOf } from '../index.ts'

interface Entity<Module, Singular extends string, Primary, Row, Relations = Record<never, never>> {
  module: Module
  singular: Singular
  plural: `${Singular}s`
  primary: Primary
  external: false
  row: Row & { id: string }
  secrets: { cost: string }
  input: Row & { id?: string }
  relations: Relations
}
type To<Name, Columns = Record<never, never>> = { entity: Name; many: true; nullable: false; columns: Columns }
type Call<Of extends typeof rename | typeof inner | typeof outer> = { input: InputOf<Of>; result: ResultOf<Of> }

declare module '@tessaline/core' {
  interface EntityRegistry {
    product: Entity<
      'catalog',
      'Product',
      true,
      { title: string; stock: number },
      { tags: To<'tag', { weight: number }>; sales: To<'sale_line'> }
    >
    tag: Entity<'catalog', 'Tag', false, { label: string }>
    sale_line: Entity<'point-of-sale', 'SaleLine', false, { quantity: number }>
  }
  interface CommandRegistry {
    inner: { input: InputOf<typeof inner>; result: ResultOf<typeof inner> }
    outer: { input: InputOf<typeof outer>; result: ResultOf<typeof outer> }
  }
  interface WorkflowRegistry {
    catalog: { rename: { input: InputOf<typeof rename>; result: ResultOf<typeof rename> } }
    pointOfSale: { close: { input: object; result: undefined } }
  }
  interface EventRegistry {
    'product.renamed': { id: string }
  }
}

const is = <Expected>(_value: Expected): void => {}

const rename = defineWorkflow({
  name: 'rename',
  module: 'catalog',
  input: z.object({ id: z.string() }),
  async workflow({ id }, scope) {
    const { step } = scope
    await step.link.product.tags.add(id, [{ id, weight: 1 }])
    // @ts-expect-error a workflow has no caller
    scope.auth
    // @ts-expect-error another module's service
    step.service.pointOfSale
    // @ts-expect-error another module's workflow
    step.workflow.pointOfSale
    // @ts-expect-error a link into another module
    step.link.product.sales
    // @ts-expect-error another module's table
    await step.sql('peek', { run: (db) => db.selectFrom('sale_line').execute() })
    // @ts-expect-error a workflow runs no command
    step.command
    return (await step.service.catalog.update(id, { title: 'New' })).title
  },
})

const inner = defineCommand({
  name: 'inner',
  input: z.object({ count: z.number().default(1) }),
  output: z.object({ count: z.number() }),
  workflow: async ({ count }) => ({ count, hidden: true }),
})

const outer = defineCommand({
  name: 'outer',
  input: z.object({}),
  async workflow(_input, { step }) {
    const { catalog, pointOfSale } = step.service
    is<number>((await catalog.create({ title: 'a', stock: 1 })).stock)
    is<{ quantity: number }[]>(await pointOfSale.createSaleLines([{ quantity: 1 }]))
    is<{ cost: string }>(await catalog.retrieveProduct('a', { fields: ['cost'] }))
    is<{ label: string }[]>(await catalog.listTags({ label: { $like: 'a%' } }, { sort: { label: 'asc' } }))
    is<string>(await step.workflow.catalog.rename({ id: 'a' }))
    is<Date>(await step.action('a', { run: async () => new Date(), undo: (date) => date.getTime() }))
    is<{ stock: number }[]>(await step.sql('s', { run: (db) => db.selectFrom('product').select('stock').execute() }))
    await catalog.updateProducts({ id: 'a', stock: { $inc: -1 } })
    await step.emit('anything.else', 1)
    // @ts-expect-error text takes no $inc
    await catalog.update('a', { title: { $inc: 1 } })
    // @ts-expect-error a required field is missing
    await catalog.create({ title: 'a' })
    // @ts-expect-error a secret is not returned
    ;(await catalog.retrieve('a')).cost
    // @ts-expect-error there is no such field
    await catalog.list({ titel: 'a' })
    // @ts-expect-error the module has no primary entity
    pointOfSale.create
    // @ts-expect-error the event's data is declared
    await step.emit('product.renamed', {})
    // @ts-expect-error the output schema leaves it out
    ;(await step.command.inner({})).hidden
    return step.command.inner({})
  },
})

is<Call<typeof outer>['result']>({ count: 1 })
// @ts-expect-error the result is that of the nested command
is<Call<typeof outer>['result']>({ count: 'one' })
