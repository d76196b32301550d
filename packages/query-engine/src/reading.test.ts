import { defineLink, defineModel, field, many, SYSTEM_CALLER } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { beforeAll, expect, test } from 'vitest'
import { createWorld, ids, type World } from './_support.ts'

const definitions = [
  defineModel('Artist', { name: field.text().searchable(), bio: field.text().searchable().nullable() }),
  defineModel('Album', { title: field.text(), year: field.integer().nullable() }),
  defineModel('Track', { name: field.text(), price: field.decimal(), plays: field.bigint(), tags: field.array() }),
  defineModel('Playlist', { name: field.text() }),
  defineModel('Employee', { name: field.text() }),
  defineModel('Desk', { floor: field.integer() }),
  defineLink('artist', many('album')),
  defineLink('artist', many('album'), { as: ['productions', 'producer'] }),
  defineLink('album', many('track')),
  defineLink(many('playlist'), many('track'), { columns: { position: field.integer() } }),
  defineLink('employee', many('employee'), { as: ['reports', 'manager'] }),
  defineLink('employee', 'desk', { columns: { since: field.date() } }),
]

const data = {
  artist: [
    { id: 'a1', name: 'Élan', bio: '100% (live)' },
    { id: 'a2', name: 'Brume', bio: null },
    { id: 'a3', name: 'Corvid', bio: 'a_b\\c' },
  ],
  album: [
    { id: 'b1', title: 'One', year: 1990, artist_id: 'a1', producer_id: 'a2' },
    { id: 'b2', title: 'Two', year: 2000, artist_id: 'a1', producer_id: null },
    { id: 'b3', title: 'Three', year: null, artist_id: 'a2', producer_id: 'a2' },
    { id: 'b4', title: 'Stray', year: 1990, artist_id: null, producer_id: null },
  ],
  track: [
    { id: 't1', name: 'z', price: '10.00', plays: 9007199254740993n, tags: ['x', 'y'], album_id: 'b1' },
    { id: 't2', name: 'y', price: '9.50', plays: 2n, tags: ['y'], album_id: 'b1' },
    { id: 't3', name: 'x', price: '0.25', plays: 10n, tags: [], album_id: 'b3' },
  ],
  playlist: [
    { id: 'p1', name: 'Mix' },
    { id: 'p2', name: 'Rest' },
  ],
  playlist_tracks_link: [
    { playlist_id: 'p1', track_id: 't1', position: 2 },
    { playlist_id: 'p1', track_id: 't3', position: 1 },
    { playlist_id: 'p2', track_id: 't1', position: 7 },
  ],
  employee: [
    { id: 'e1', name: 'Boss', manager_id: null },
    { id: 'e2', name: 'Lead', manager_id: 'e1' },
    { id: 'e3', name: 'Hand', manager_id: 'e2' },
  ],
  desk: [{ id: 'd1', floor: 3 }],
  employee_desk_link: [{ employee_id: 'e2', desk_id: 'd1', since: '2024-02-29' }],
}

describeDatabases('reading', (open) => {
  let world: World
  beforeAll(async () => {
    world = await createWorld(await open(), definitions, data)
  })
  const graph = (request: object) => world.query.graph(request as never)
  const matching = async (entity: string, filters: object) => ids(await graph({ entity, filters }))

  test('a row has every field by default, and otherwise exactly those asked for', async () => {
    const [artist] = await graph({ entity: 'Artist' })
    expect(artist).toEqual({ ...data.artist[0], created_at: expect.any(Date), updated_at: expect.any(Date) })
    expect(await graph({ entity: 'artist', fields: ['name'], filters: { id: 'a2' } })).toEqual([{ name: 'Brume' }])
    expect(await graph({ entity: 'playlist', fields: [] })).toEqual([{}, {}])
  })

  test('nested relations and counts are read in one statement', async () => {
    const before = world.reads.length
    const fields = ['name', 'albums.$count', 'albums.title', 'albums.producer.name', 'albums.tracks.name']
    expect(await graph({ entity: 'artist', fields })).toEqual([
      {
        name: 'Élan',
        albums_count: 2,
        albums: [
          { title: 'One', producer: { name: 'Brume' }, tracks: [{ name: 'z' }, { name: 'y' }] },
          { title: 'Two', producer: null, tracks: [] },
        ],
      },
      {
        name: 'Brume',
        albums_count: 1,
        albums: [{ title: 'Three', producer: { name: 'Brume' }, tracks: [{ name: 'x' }] }],
      },
      { name: 'Corvid', albums_count: 0, albums: [] },
    ])
    expect(world.reads.length - before).toBe(1)
  })

  test('a relation keeps the name that the caller wrote, which may be its target', async () => {
    const [album] = await graph({ entity: 'album', fields: ['id', 'TRACKS.id'], relations: ['track'] })
    expect(album).toMatchObject({ TRACKS: [{ id: 't1' }, { id: 't2' }], track: [{ name: 'z' }, { name: 'y' }] })
    await expect(graph({ entity: 'album', fields: ['artists.id'] })).rejects.toThrow('unknown field "artists"')
  })

  test('a relation that is selected under two names can be paginated under each', async () => {
    const relPagination = { tracks: { take: 1 }, track: { skip: 1 } }
    const [album] = await graph({ entity: 'album', fields: ['tracks.id', 'track.id'], relPagination })
    expect(album).toEqual({ tracks: [{ id: 't1' }], track: [{ id: 't2' }] })
  })

  test('a self link reads both ways', async () => {
    expect(await graph({ entity: 'employee', fields: ['manager.manager.id', 'reports.id'] })).toEqual([
      { manager: null, reports: [{ id: 'e2' }] },
      { manager: { manager: null }, reports: [{ id: 'e3' }] },
      { manager: { manager: { id: 'e1' } }, reports: [] },
    ])
  })

  test("a link's columns are merged into its rows, and can be filtered and sorted by", async () => {
    const fields = ['tracks.id', 'tracks.position', 'tracks.album.title']
    const relPagination = { tracks: { sort: { position: 'asc' }, take: 1 } }
    expect(await graph({ entity: 'playlist', fields, relPagination })).toEqual([
      { tracks: [{ id: 't3', position: 1, album: { title: 'Three' } }] },
      { tracks: [{ id: 't1', position: 7, album: { title: 'One' } }] },
    ])
    expect(await matching('playlist', { 'tracks.position': 7 })).toEqual(['p2'])
    const employees = await graph({ entity: 'employee', fields: ['desk.*'], sort: { 'desk.since': 'asc' } })
    expect(employees).toMatchObject([{ desk: { floor: 3, since: '2024-02-29' } }, { desk: null }, { desk: null }])
  })

  test('rows that the result repeats are separate objects', async () => {
    const [first, second] = await graph({ entity: 'album', fields: ['artist.albums.id'] })
    expect(first).toEqual(second)
    expect(first?.artist).not.toBe(second?.artist)
  })

  test('relPagination cuts each list on its own, at any depth', async () => {
    const relPagination = {
      albums: { filters: { year: { $ne: 2000 } } },
      'albums.tracks': { sort: { field: 'price', order: 'desc' }, skip: 1, take: 5 },
    }
    expect(await graph({ entity: 'artist', fields: ['albums.tracks.id'], relPagination })).toEqual([
      { albums: [{ tracks: [{ id: 't2' }] }] },
      { albums: [{ tracks: [] }] },
      { albums: [] },
    ])
  })

  test.each<[string, object, string[]]>([
    ['album', { year: [1990, null] }, ['b1', 'b3', 'b4']],
    ['album', { year: { $ne: 1990 } }, ['b2', 'b3']],
    ['album', { year: { $nin: [1990] } }, ['b2', 'b3']],
    ['album', { $not: { year: { $gt: 1990 } } }, ['b1', 'b3', 'b4']],
    ['album', { year: { $gte: 1990, $lt: 2000 } }, ['b1', 'b4']],
    ['album', { year: { $null: true } }, ['b3']],
    ['album', { year: { $in: [] } }, []],
    ['album', { $or: [] }, []],
    ['album', { title: { $like: 'T%' } }, ['b2', 'b3']],
    ['album', { title: { $ilike: 't_O' } }, ['b2']],
    ['album', { title: "'; drop table album; --" }, []],
    ['album', { 'artist.name': { $ne: 'Élan' } }, ['b3', 'b4']],
    ['album', { artist: null }, ['b4']],
    ['artist', { 'albums.title': 'One', 'albums.year': 2000 }, []],
    ['artist', { $and: [{ 'albums.title': 'One' }, { 'albums.year': 2000 }] }, ['a1']],
    ['artist', { albums: { $every: { year: { $gte: 1990 } } } }, ['a1', 'a3']],
    ['artist', { albums: { $none: {} } }, ['a3']],
    ['artist', { albums: { $some: { 'tracks.playlists.name': 'Rest' } } }, ['a1']],
    ['artist', { 'albums.$count': { $gt: 1 } }, ['a1']],
    ['track', { plays: '9007199254740993' }, ['t1']],
    ['track', { plays: 9007199254740992n }, []],
    ['track', { price: 9.5 }, ['t2']],
    ['track', { tags: { $contains: ['y'] } }, ['t1', 't2']],
    ['track', { tags: { $eq: [] } }, ['t3']],
  ])('filters %s by %o', async (entity, filters, expected) => {
    expect(await matching(entity, filters)).toEqual(expected)
  })

  test('$in takes 100,000 ids', async () => {
    const many = Array.from({ length: 100_000 }, (_, index) => `a${index + 2}`)
    expect(await matching('artist', { id: many })).toEqual(['a2', 'a3'])
  })

  test.each<[string, unknown, string[]]>([
    ['album', { year: 'desc' }, ['b3', 'b2', 'b1', 'b4']],
    ['album', [{ field: 'year' }, { title: 'desc' }], ['b4', 'b1', 'b2', 'b3']],
    ['album', { artist: { name: 'asc' } }, ['b3', 'b1', 'b2', 'b4']],
    ['album', { field: undefined, order: 'desc' }, ['b4', 'b3', 'b2', 'b1']],
    ['artist', { 'albums.$count': 'asc' }, ['a3', 'a2', 'a1']],
    ['track', { price: 'asc' }, ['t3', 't2', 't1']],
    ['track', { plays: 'asc' }, ['t2', 't3', 't1']],
  ])('sorts %s by %o', async (entity, sort, expected) => {
    expect(ids(await graph({ entity, sort }))).toEqual(expected)
  })

  test.each([
    ['éLA', ['a1']],
    ['% (', ['a1']],
    ['_', ['a3']],
    ['b\\C', ['a3']],
    ['.', []],
    ['***=', []],
    ['', ['a1', 'a2', 'a3']],
  ])('searches for %j as a literal, in any case', async (search, expected) => {
    expect(ids(await graph({ entity: 'artist', search }))).toEqual(expected)
  })

  test('aggregates by group, with exact sums', async () => {
    const select = {
      n: { $count: '*' },
      revenue: { $sum: 'price' },
      plays: { $sum: 'plays' },
      last: { $max: 'name' },
    } as const
    expect(
      await world.query.aggregate({
        entity: 'track',
        groupBy: ['album.artist.name'],
        select,
        sort: { revenue: 'desc' },
      }),
    ).toEqual([
      { 'album.artist.name': 'Élan', n: 2, revenue: '19.50', plays: 9007199254740995n, last: 'z' },
      { 'album.artist.name': 'Brume', n: 1, revenue: '0.25', plays: 10n, last: 'x' },
    ])
    const years = {
      dated: { $count: 'year' },
      sum: { $sum: 'year' },
      mean: { $avg: 'year' },
      first: { $min: 'created_at' },
    }
    expect(await world.query.aggregate({ entity: 'album', filters: { artist_id: 'a1' }, select: years })).toEqual([
      { dated: 2, sum: 3990, mean: 1995, first: expect.any(Date) },
    ])
    expect(await world.query.aggregate({ entity: 'album', filters: { id: [] }, select: years })).toEqual([
      { dated: 0, sum: null, mean: null, first: null },
    ])
    await expect(world.query.aggregate({ entity: 'album', select: { x: { $sum: 'title' } } })).rejects.toThrow(
      'does not apply',
    )
  })

  test("sees an open transaction's writes through its runner", async () => {
    const transaction = world.database.begin()
    await transaction.query({ text: `insert into playlist (id, name) values ('p0', 'Draft')` })
    const seen = await world.engine.queryFor(SYSTEM_CALLER, transaction).graph({ entity: 'playlist' })
    await transaction.rollback()
    expect(ids(seen)).toEqual(['p0', 'p1', 'p2'])
  })

  test.each<[object, string]>([
    [{ entity: 'nobody' }, 'unknown entity "nobody"'],
    [{ filter: {} }, 'unknown key "filter"'],
    [{ fields: ['nope'] }, 'unknown field "nope" on "album"'],
    [{ fields: ['title.x'] }, 'not a relation'],
    [{ fields: ['__proto__'] }, 'unknown field'],
    [{ fields: 'title' }, 'must be an array'],
    [{ filters: null }, 'must be an object'],
    [{ filters: { title: undefined } }, 'filters.title: is undefined'],
    [{ filters: { $or: [{ year: { $gt: undefined } }] } }, 'is undefined'],
    [{ filters: { title: ['a', undefined] } }, 'must be text'],
    [{ filters: { title: {} } }, 'has no operator'],
    [{ filters: { artist: {} } }, 'is empty'],
    [{ filters: { title: { $regex: 'a' } } }, 'unknown operator "$regex"'],
    [{ filters: { $where: 'true' } }, 'unknown operator "$where"'],
    [{ filters: { year: { $like: '1%' } } }, 'does not apply'],
    [{ filters: { year: { $gt: null } } }, 'single value'],
    [{ filters: { year: { $in: 1 } } }, 'must be an array'],
    [{ filters: { year: '1990' } }, 'filters.year must be a 32-bit integer'],
    [{ filters: { title: 'a\0' } }, 'no NUL'],
    [{ filters: JSON.parse('{"__proto__": 1}') }, 'unknown field'],
    [{ sort: { title: 'up' } }, 'asc or desc'],
    [{ sort: { 'tracks.name': 'asc' } }, 'has many rows'],
    [{ pagination: { limit: 1, take: 2 } }, 'disagree'],
    [{ pagination: { limit: -1 } }, 'whole number'],
    [{ pagination: { limit: '1; select' } }, 'whole number'],
    [{ pagination: { offset: 1.5 } }, 'whole number'],
    [{ pagination: { cursor: 'zzz' } }, 'is not a nextCursor'],
    [{ relPagination: { tracks: { take: 1 } } }, 'is not selected'],
    [{ relations: ['artist'], relPagination: { artist: { take: 1 } } }, 'single row'],
    [{ countMode: 'rough' }, 'use exact'],
    [{ search: 'x' }, 'no searchable field'],
  ])('refuses %o', async (request, message) => {
    await expect(graph({ entity: 'album', ...request })).rejects.toMatchObject({
      code: 'INVALID_DATA',
      message: expect.stringContaining(message),
    })
  })
})
