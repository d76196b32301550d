import type { EntityName, InferEntityResult, QueryService } from '@tessaline/core'
import { expectTypeOf } from 'vitest'
import { defineQueryGraph } from '../index.ts'

declare const query: QueryService

expectTypeOf<EntityName>().toEqualTypeOf<string>()
expectTypeOf<InferEntityResult<'anything'>>().toEqualTypeOf<Record<string, unknown>>()
expectTypeOf(
  await query.graph({ entity: 'x', fields: ['a.b'], relations: ['c'], filters: { d: 1 }, sort: { e: 'asc' } }),
).toEqualTypeOf<Record<string, unknown>[]>()
await query.graph<'x'>({ entity: 'x', fields: ['a'], relations: ['c'] })
await query.aggregate({ entity: 'x', groupBy: ['a'], select: { b: { $sum: 'c' } } })
defineQueryGraph({ context: 'store', x: true, y: (auth) => ({ owner: auth.id }), z: { fields: ['a'] } })
defineQueryGraph({ y: (auth) => ({ owner: auth.id }) })

// @ts-expect-error no such key
query.graph({ entity: 'x', filter: {} })
