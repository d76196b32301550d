import {
  type EntityName,
  type GraphQueryConfig,
  type InferEntityResult,
  listParams,
  type QueryService,
  retrieveParams,
} from '@tessaline/core'
import { expectTypeOf } from 'vitest'
import * as z from 'zod'
import { defineQuery, defineQueryGraph } from '../index.ts'
import type { Artist } from './registry.ts'

declare const query: QueryService

expectTypeOf<EntityName>().toEqualTypeOf<'artist' | 'album' | 'track' | 'playlist'>()
expectTypeOf<InferEntityResult<'artist'>>().toEqualTypeOf<Artist>()
expectTypeOf(await query.graph({ entity: 'artist' })).branded.toEqualTypeOf<Artist[]>()

expectTypeOf(
  await query.graph({
    entity: 'artist',
    fields: ['name', 'fee', 'albums.$count', 'albums.year', 'albums.tracks.plays'],
  }),
).toEqualTypeOf<
  { name: string; fee: string; albums_count: number; albums: { year: number | null; tracks: { plays: bigint }[] }[] }[]
>()
expectTypeOf(
  await query.graphAndCount({ entity: 'playlist', fields: ['tracks.position', 'tracks.album.artist.name'] }),
).toEqualTypeOf<[{ tracks: { position: number; album: { artist: { name: string } | null } }[] }[], number]>()
const page = await query.graphPage({ entity: 'album', relations: ['artist', 'track'] })
expectTypeOf(page.rows[0]?.artist).branded.toEqualTypeOf<Artist | null | undefined>()
expectTypeOf(page.rows[0]?.track[0]?.price).toEqualTypeOf<string | undefined>()
expectTypeOf(page.rows[0]?.title).toEqualTypeOf<string | undefined>()
for await (const row of query.unscoped.iterate({ entity: 'track', fields: ['id'] }))
  expectTypeOf(row).toEqualTypeOf<{ id: string }>()

expectTypeOf(
  await query.aggregate({
    entity: 'track',
    groupBy: ['album_id', 'album.year'],
    select: { n: { $count: '*' }, plays: { $sum: 'plays' }, mean: { $avg: 'plays' } },
    sort: { n: 'desc' },
  }),
).toEqualTypeOf<
  { album_id: string; 'album.year': number | null; n: number; plays: bigint | null; mean: string | null }[]
>()

const spelled = await query.graph({ entity: 'Album', fields: ['year', 'Tracks.play_list.id'], filters: { year: 1 } })
expectTypeOf(spelled).toEqualTypeOf<{ year: number | null; Tracks: { play_list: { id: string }[] }[] }[]>()
defineQueryGraph({ Album: { fields: ['title'] } })

const config: GraphQueryConfig<'artist'> = {
  entity: 'artist',
  filters: {
    status: ['active'],
    created_at: { $gte: '2027-01-01' },
    $or: [{ name: { $ilike: 'a%' } }, { 'albums.title': 'IV' }, { 'albums.tracks.price': 1 }, { 'albums.$count': 0 }],
    albums: { $every: { year: { $ne: null }, tracks: { price: { $gt: 1 }, plays: '5', tags: { $contains: ['x'] } } } },
  },
  sort: [{ 'albums.$count': 'desc' }, { field: 'name', order: 'asc' }],
  relPagination: { albums: { take: 5, sort: { 'artist.name': 'asc' } }, 'albums.tracks': { skip: 1 } },
}
await query.graph(config)

defineQuery({
  name: 'artists',
  context: 'store',
  input: z.object({ ...listParams(), ...retrieveParams() }),
  authorize: (auth) => auth?.tenant === 'x',
  handler: ({ fields, sort, order, limit, search }, { query }) =>
    query.graph({ entity: 'artist', fields, search, sort: { field: sort, order }, pagination: { limit } }),
})
defineQueryGraph({
  context: 'store',
  artist: (auth) => ({ name: auth.tenant }),
  album: { where: { year: 1 }, fields: ['title'] },
  track: { where: (auth) => ({ 'album.artist_id': auth.id }), fields: ['position'] },
})

// @ts-expect-error no such entity
query.graph({ entity: 'singer' })
// @ts-expect-error no such field
query.graph({ entity: 'artist', fields: ['name', 'nmae'] })
// @ts-expect-error no such field, three levels down
query.graph({ entity: 'artist', fields: ['albums.tracks.album.nope'] })
// @ts-expect-error a field is not a relation
query.graph({ entity: 'artist', relations: ['name'] })
// @ts-expect-error a link's column exists only through the link
query.graph({ entity: 'track', fields: ['position'] })
// @ts-expect-error no such field
query.graph({ entity: 'artist', filters: { title: 'x' } })
// @ts-expect-error no such field through a relation
query.graph({ entity: 'artist', filters: { 'albums.nope': 'x' } })
// @ts-expect-error not one of the choices
query.graph({ entity: 'artist', filters: { status: 'gone' } })
// @ts-expect-error the wrong type through a relation
query.graph({ entity: 'artist', filters: { albums: { $some: { year: 'x' } } } })
// @ts-expect-error $like is for text
query.graph({ entity: 'album', filters: { year: { $like: '1%' } } })
// @ts-expect-error a sort cannot cross a to-many relation
query.graph({ entity: 'artist', sort: { 'albums.title': 'asc' } })
// @ts-expect-error no such relation
query.graph({ entity: 'artist', relPagination: { songs: { take: 1 } } })
// @ts-expect-error no such key
query.graph({ entity: 'artist', filter: {} })
// @ts-expect-error no such field
query.aggregate({ entity: 'track', select: { x: { $sum: 'nope' } } })
// @ts-expect-error a field that was not asked for
;(await query.graph({ entity: 'artist', fields: ['id'] }))[0]?.name
// @ts-expect-error a secret is not in *
;(await query.graph({ entity: 'artist' }))[0]?.fee
// @ts-expect-error no such entity
defineQueryGraph({ singer: true })
// @ts-expect-error the wrong type for the field
defineQueryGraph({ album: (auth) => ({ year: auth.id }) })
// @ts-expect-error no such field
defineQueryGraph({ artist: { where: { owner: 'x' } } })
