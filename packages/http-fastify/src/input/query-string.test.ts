import { AppError, listParams, toWireJson } from '@tessaline/core'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import * as z from 'zod'
import { queryStringReader } from './query-string.ts'

const Tree = z.object({
  at: z.date().optional(),
  get kids() {
    return z.array(Tree).optional()
  },
})
const Input = z
  .object({
    text: z.string(),
    note: z.string().nullable(),
    count: z.number().nullable(),
    flag: z.boolean(),
    coerced: z.coerce.boolean(),
    at: z.date(),
    big: z.bigint(),
    tags: z.array(z.string()),
    ids: z.array(z.int()),
    unique: z.set(z.int()),
    pair: z.tuple([z.string(), z.number()]),
    range: z.object({ from: z.number(), to: z.number().optional() }),
    lines: z.array(z.object({ sku: z.string(), quantity: z.int() })),
    scores: z.record(z.string(), z.number()),
    size: z.union([z.literal('all'), z.int()]),
    either: z.union([z.number(), z.string()]),
    several: z.union([z.int(), z.array(z.int())]),
    shape: z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('code'), value: z.string() }),
      z.object({ kind: z.literal('amount'), value: z.number() }),
    ]),
    level: z.enum({ low: 1, high: 2 }),
    split: z.string().transform((text) => text.split('|')),
    'a.b': z.number(),
    json: z.json(),
    tree: Tree,
  })
  .partial()
const read = queryStringReader(Input, 64)
const parse = (search: string) => Input.parse(read(search))

describe('hand-written query strings', () => {
  it.each<[string, object]>([
    ['', {}],
    ['text=007', { text: '007' }],
    ['text=', { text: '' }],
    ['text=a+b%2Bc%26d=e', { text: 'a b+c&d=e' }],
    ['text=a,b', { text: 'a,b' }],
    ['text={"a":1}&note=null', { text: '{"a":1}', note: 'null' }],
    ['count=0&flag=false', { count: 0, flag: false }],
    ['count=-1.5e3&flag', { count: -1500, flag: true }],
    ['count=null&flag=0', { count: null, flag: false }],
    ['count=&at=', {}],
    ['coerced=false', { coerced: false }],
    ['at=2024-02-29', { at: new Date('2024-02-29T00:00:00Z') }],
    ['at=2024-02-29T10:00:00+02:00', { at: new Date('2024-02-29T08:00:00Z') }],
    ['at=2024-02-29T10:00', { at: new Date('2024-02-29T10:00:00Z') }],
    ['big=9007199254740993', { big: 9007199254740993n }],
    ['tags=a', { tags: ['a'] }],
    ['tags=', { tags: [] }],
    ['tags=a&tags=b,c', { tags: ['a', 'b,c'] }],
    ['tags=a,b', { tags: ['a', 'b'] }],
    ['tags=a%2Cb', { tags: ['a,b'] }],
    ['tags[]=a,b', { tags: ['a,b'] }],
    ['tags%5B%5D=a&tags%5B%5D=', { tags: ['a', ''] }],
    ['tags[10]=c&tags[2]=b&tags[0]=a', { tags: ['a', 'b', 'c'] }],
    ['tags=["a,b","007"]', { tags: ['a,b', '007'] }],
    ['tags=[draft]', { tags: ['[draft]'] }],
    ['ids=1%2C2&unique=1,1,2', { ids: [1, 2], unique: new Set([1, 2]) }],
    ['pair=1,2', { pair: ['1', 2] }],
    ['range[from]=1&range.to=2', { range: { from: 1, to: 2 } }],
    ['range={"from":1}', { range: { from: 1 } }],
    ['lines[0][sku]=01&lines[0].quantity=2', { lines: [{ sku: '01', quantity: 2 }] }],
    ['lines={"sku":"01","quantity":2}', { lines: [{ sku: '01', quantity: 2 }] }],
    ['scores[a.b]=1&scores[constructor]=2', { scores: { 'a.b': 1, constructor: 2 } }],
    ['size=all', { size: 'all' }],
    ['size=5&either=007', { size: 5, either: '007' }],
    ['several=1', { several: 1 }],
    ['several=1,2', { several: [1, 2] }],
    ['shape[kind]=amount&shape[value]=5', { shape: { kind: 'amount', value: 5 } }],
    ['shape[kind]=code&shape[value]=5', { shape: { kind: 'code', value: '5' } }],
    ['level=2&split=1|2&a.b=3', { level: 2, split: ['1', '2'], 'a.b': 3 }],
    ['tree.kids[0].at=2024-01-01', { tree: { kids: [{ at: new Date('2024-01-01') }] } }],
  ])('reads ?%s', (search, expected) => {
    expect(parse(search)).toEqual(expected)
  })

  it.each([
    ['count=0x10', 'count'],
    ['count=%20', 'count'],
    ['flag=maybe', 'flag'],
    ['at=2023-02-30', 'at'],
    ['at=1', 'at'],
    ['big=1.5', 'big'],
    ['text=a&text=b', 'text'],
    ['ids=1,,2', 'ids.1'],
    ['tags[x]=1', 'tags'],
    ['range[from]=x', 'range.from'],
  ])('leaves ?%s for the schema to refuse at %s', (search, path) => {
    expect(Input.safeParse(read(search)).error?.issues[0].path.join('.')).toBe(path)
  })

  it.each([
    'text=%E0%A4%A',
    '__proto__[x]=1',
    'range[__proto__][x]=1',
    'range={"__proto__":{}}',
    'range={broken',
    'range=1&range[from]=1',
    '$json={}&text=a',
    '$json=',
  ])('refuses ?%s', (search) => {
    expect(() => read(search)).toThrow(expect.objectContaining({ code: 'INVALID_DATA' }))
  })

  it('takes nesting up to the limit and no further', () => {
    const nested = (levels: number) => `x${'[x]'.repeat(levels - 1)}=1`
    expect(read(nested(64))).toHaveProperty('x.x.x')
    expect(() => read(nested(65))).toThrow(expect.objectContaining({ code: 'LIMIT_EXCEEDED' }))
  })

  it('chooses among the options of a union without running any refinement', () => {
    let calls = 0
    const counted = async () => ++calls > 0
    const id = z
      .union([z.uuid(), z.int().refine(counted), z.date()])
      .nullable()
      .refine(counted)
    const readIds = queryStringReader(z.object({ a: id, b: id, c: id }), 64)
    expect(readIds('a=5&b=null&c=2024-01-01')).toEqual({ a: 5, b: null, c: new Date('2024-01-01') })
    expect(calls).toBe(0)
  })

  it('lets defaults apply, and gives a schema of no input nothing', () => {
    const List = z.object(listParams())
    expect(List.parse(queryStringReader(List, 64)('limit=&offset=5'))).toEqual({ limit: 20, offset: 5, order: 'desc' })
    expect(queryStringReader(z.void(), 64)('')).toBeUndefined()
  })
})

describe('any query string', () => {
  const settings = { seed: 7, numRuns: 500 }
  const text = fc.string({ unit: 'binary' })
  const inputs = fc.record(
    {
      text,
      count: fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
      flag: fc.boolean(),
      at: fc.date({ min: new Date(0), max: new Date('9999-01-01'), noInvalidDate: true }),
      big: fc.bigInt(),
      tags: fc.array(text, { minLength: 1 }),
      lines: fc.array(fc.record({ sku: text, quantity: fc.integer() }), { minLength: 1 }),
    },
    { requiredKeys: [] },
  )
  function pairs(name: string, value: unknown): [string, string][] {
    if (value instanceof Date) return [[name, value.toISOString()]]
    if (typeof value !== 'object') return [[name, String(value)]]
    return Object.entries(value ?? {}).flatMap(([key, item]) => pairs(name ? `${name}[${key}]` : key, item))
  }

  it('gives back what was written, with brackets or as JSON', () => {
    const property = fc.property(inputs, (input) => {
      expect(parse(String(new URLSearchParams(pairs('', input))))).toEqual(input)
      expect(parse(`$json=${encodeURIComponent(toWireJson(input))}`)).toEqual(input)
    })
    fc.assert(property, settings)
  })

  it('is read, or refused as bad input, and changes no prototype', () => {
    const name = fc.constantFrom(...Object.keys(Input.shape), '$json', '__proto__', 'constructor', 'toString', '')
    const part = fc.constantFrom('[]', '[0]', '[99999999999]', '[kind]', '.kids', '[prototype]', '[', ']', '.', '%5B')
    const piece = fc.constantFrom(...'{ } [ ] , " : % %2C %00 + 1 null amount 2024-01-01'.split(' '))
    const pair = fc
      .tuple(name, fc.array(part, { maxLength: 3 }), fc.array(piece, { maxLength: 5 }))
      .map(([head, parts, pieces]) => `${head}${parts.join('')}=${pieces.join('')}`)
    const before = Object.getOwnPropertyNames(Object.prototype)
    const property = fc.property(fc.array(pair, { maxLength: 4 }), (written) => {
      try {
        Input.safeParse(read(written.join('&')))
      } catch (error) {
        if (!(error instanceof AppError)) throw error
      }
    })
    fc.assert(property, { ...settings, numRuns: 5000 })
    expect(Object.getOwnPropertyNames(Object.prototype)).toEqual(before)
  })
})

it('reads no input as undefined where the whole input may be left out and {} would be refused', () => {
  const read = (schema: z.ZodType, search: string) => queryStringReader(schema, 8)(search)
  const needsPage = z.object({ page: z.number() })
  expect(read(needsPage.optional(), '')).toBeUndefined()
  expect(read(needsPage.default({ page: 1 }), '')).toBeUndefined()
  expect(read(needsPage.optional(), 'page=2')).toEqual({ page: 2 })
  expect(read(needsPage, '')).toEqual({})
  expect(read(z.object({ page: z.number().default(1) }).optional(), '')).toEqual({})
})

it('restores the plus of a time zone in ISO text, and in no other text', () => {
  const read = queryStringReader(z.object({ at: z.iso.datetime({ offset: true }), note: z.string() }), 8)
  expect(read('at=2024-01-01T00:00:00+02:00&note=at+02:00')).toEqual({
    at: '2024-01-01T00:00:00+02:00',
    note: 'at 02:00',
  })
})
