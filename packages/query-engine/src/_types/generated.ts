import {
  type EntityName,
  type Filters,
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

expectTypeOf<EntityName>().toEqualTypeOf<'artist' | 'album' | 'track' | 'playlist' | 'tour_date'>()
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

type Cities = { city: string }[]
expectTypeOf(await query.graph({ entity: 'tourDate', fields: ['city'] })).toEqualTypeOf<Cities>()
expectTypeOf(await query.graph({ entity: 'TourDate', fields: ['city'] })).toEqualTypeOf<Cities>()
expectTypeOf(await query.graph({ entity: 'tour-date', fields: ['city'] })).toEqualTypeOf<Cities>()
expectTypeOf(await query.graph({ entity: 'play_list', fields: ['id'] })).toEqualTypeOf<{ id: string }[]>()
expectTypeOf<InferEntityResult<'tourDate'>>().toEqualTypeOf<InferEntityResult<'tour_date'>>()
expectTypeOf(
  await query.aggregate({ entity: 'tourDate', groupBy: ['headLiner.name'], select: { last: { $max: 'city' } } }),
).toEqualTypeOf<{ 'headLiner.name': string | null; last: string | null }[]>()
expectTypeOf(
  await query.graph({
    entity: 'artist',
    fields: ['tour_date.city'],
    filters: { 'tourDates.city': 'Oslo', tourDates: { $none: { stage: 'club' } } },
    sort: { 'tourDates.$count': 'desc' },
    relPagination: { tour_date: { take: 1, sort: { 'headLiner.name': 'asc' } } },
  }),
).toEqualTypeOf<{ tour_date: Cities }[]>()
defineQueryGraph({ context: 'store', tourDate: (auth) => ({ city: auth.tenant }), 'play-list': true })

export const readAll = <Name extends EntityName>(entity: Name) => query.graph({ entity, pagination: { limit: 1 } })
export const passOn = <Name extends EntityName>(config: GraphQueryConfig<Name>) => query.graph(config)
const [anArtist] = await readAll('artist')
expectTypeOf(anArtist?.status).toEqualTypeOf<Artist['status'] | undefined>()
declare const either: 'album' | 'tourDate'
expectTypeOf((await query.graph({ entity: either, fields: ['id'] }))[0]?.id).toEqualTypeOf<string | undefined>()

// A type argument names the row, and leaves nothing to infer.
expectTypeOf(await query.graph<'artist'>({ entity: 'artist' })).branded.toEqualTypeOf<Artist[]>()
expectTypeOf(
  await query.graphAndCount<'artist'>({ entity: 'artist', fields: ['name', 'albums.title'], relations: ['tourDate'] }),
).branded.toEqualTypeOf<[Artist[], number]>()

// Text that is known only at run time may be compared with an enum.
declare const text: string
expectTypeOf(
  await query.graph({ entity: 'artist', fields: ['id'], filters: text ? { status: text } : undefined }),
).toEqualTypeOf<{ id: string }[]>()
await query.graph({ entity: 'tourDate', filters: { stage: { $nin: [text] }, city: 'Oslo' } })
await query.graphPage({ entity: 'artist', filters: { ...(text ? { status: [text] } : {}), 'albums.year': 1 } })
await query.graph<'artist'>({ entity: 'artist', filters: { status: text } })
await query.aggregate({ entity: 'artist', filters: { status: text }, select: { n: { $count: '*' } } })
declare const kept: Filters<'artist'>
await query.graph({ entity: 'artist', filters: kept })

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
// @ts-expect-error nor in a request that is kept
export const misspelt: GraphQueryConfig<'artist'> = { entity: 'artist', filters: { status: 'gone' } }
// @ts-expect-error text for another field opens no enum
query.graph({ entity: 'artist', filters: { name: text, status: 'gone' } })
// @ts-expect-error text for an enum lets no unknown field in
query.graph({ entity: 'artist', filters: { status: text, title: text } })
// @ts-expect-error text is no number
query.graph({ entity: 'album', filters: { year: text } })
// @ts-expect-error no such field, however the entity is spelt
query.graph({ entity: 'tourDate', filters: { town: 'x' } })
// @ts-expect-error an entity's name must be known here
query.graph({ entity: text })
// @ts-expect-error no such entity
query.graph<'singer'>({ entity: 'singer' })
// @ts-expect-error no such field
query.graph<'artist'>({ entity: 'artist', fields: ['nmae'] })
// @ts-expect-error no such relation
query.graph({ entity: 'artist', fields: ['*', 'songs.*'] })
// @ts-expect-error no such field in a list that is named by its target
query.graph({ entity: 'artist', relations: ['album'], relPagination: { album: { filters: { nope: 1 } } } })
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
// @ts-expect-error no such field
defineQueryGraph({ tourDate: { fields: ['town'] } })
// @ts-expect-error the wrong type for the field
defineQueryGraph({ album: (auth) => ({ year: auth.id }) })
// @ts-expect-error no such field
defineQueryGraph({ artist: { where: { owner: 'x' } } })
