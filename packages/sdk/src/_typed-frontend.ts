// Compiled by types.test.ts, in a program of its own, since the declaration below would reach every other file.
import { createClient, type TessalineError, type Wire } from '@tessaline/sdk'
import { useCommand, useGraphQuery, useQuery } from '@tessaline/sdk/react'
import { expectTypeOf } from 'vitest'

type None = Record<never, never>

declare module '@tessaline/sdk' {
  interface ApiRegistry {
    store: {
      queries: {
        product: { input: { sku: string }; result: { title: string } }
        me: { input: { verbose?: boolean }; result: string | null }
      }
      commands: {
        checkout: { input: { sku: string }; result: { id: string } }
        'sign-out': { input: None; result: null }
      }
      entities: {
        order: {
          row: { id: string; created_at: string }
          relations: { lines: { entity: 'line'; many: true; nullable: false; columns: None } }
        }
        line: { row: { id: string; quantity: number }; relations: None }
      }
    }
    admin: { queries: { sales: { input: None; result: number } }; commands: None; entities: None }
  }
  interface Frontend {
    context: 'store'
  }
}

const client = createClient({ context: 'store' })
const admin = createClient({ context: 'admin' })

expectTypeOf(client.query('product', { sku: '1' })).resolves.toEqualTypeOf<{ title: string }>()
expectTypeOf(client.query('me')).resolves.toEqualTypeOf<string | null>()
expectTypeOf(admin.query('sales')).resolves.toEqualTypeOf<number>()
expectTypeOf(client.command('checkout', { sku: '1' })).resolves.toEqualTypeOf<{ id: string }>()
expectTypeOf((await client.graph({ entity: 'order' })).data).toEqualTypeOf<{ id: string; created_at: string }[]>()
client.watchGraph({ entity: 'order', fields: ['id', 'lines.quantity', 'lines.$count'] }, ({ data }) => {
  expectTypeOf(data).toEqualTypeOf<{ id: string; lines: { quantity: number }[]; lines_count: number }[]>()
})
expectTypeOf((await client.graph({ entity: 'Order', fields: ['id'] })).data).toEqualTypeOf<{ id: string }[]>()
await client.graph<'order'>({ entity: 'order', fields: ['id', 'lines.*'] })
expectTypeOf<Wire<{ at: Date | null; units: bigint[] }>>().toEqualTypeOf<{ at: string | null; units: string[] }>()

// @ts-expect-error there is no such context
createClient({ context: 'shop' })
// @ts-expect-error the query is another context's
client.query('sales')
// @ts-expect-error the input is required
client.query('product')
// @ts-expect-error a sku is text
client.command('checkout', { sku: 1 })
// @ts-expect-error the entity is not in the graph
client.graph({ entity: 'ledger' })
// @ts-expect-error there is no such field
client.graph({ entity: 'order', fields: ['lines.cost'] })
// @ts-expect-error the context has no graph
admin.graph({ entity: 'order' })

export function useEverything() {
  expectTypeOf(useQuery('product', { sku: '1' }).data).toEqualTypeOf<{ title: string } | undefined>()
  expectTypeOf(useQuery('product', { sku: '1' }, { select: ({ title }) => title }).data).toEqualTypeOf<
    string | undefined
  >()
  expectTypeOf(useQuery('me').error).toEqualTypeOf<TessalineError | null>()
  const orders = useGraphQuery({ entity: 'order', fields: ['id'] }, { live: true })
  if (orders.isSuccess) expectTypeOf(orders.data).toEqualTypeOf<{ id: string }[]>()
  const { data } = useGraphQuery({
    entity: 'order',
    relations: ['line'],
    filters: { id: 'a' },
    sort: { field: 'created_at', order: 'asc' },
    pagination: { limit: 5 },
  })
  expectTypeOf(data?.[0]?.line).toEqualTypeOf<{ id: string; quantity: number }[] | undefined>()
  expectTypeOf(useCommand('checkout').mutateAsync({ sku: '1' })).resolves.toEqualTypeOf<{ id: string }>()
  useCommand('sign-out').mutate()
  // @ts-expect-error the input is required
  useCommand('checkout').mutate()
  // @ts-expect-error the hooks are those of the store
  useQuery('sales')
}
