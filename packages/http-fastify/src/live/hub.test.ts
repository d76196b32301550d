import { PassThrough } from 'node:stream'
import { AppError, type ChangeListener, type GraphAnswer, type LiveSettings, systemClock } from '@tessaline/core'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { DEFAULT_LIVE_SETTINGS } from '../settings.ts'
import { createHub } from './hub.ts'
import { sharingKey } from './sharing-key.ts'
import { openStream } from './stream.ts'

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }))
afterEach(() => void vi.useRealTimers())
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms)

/** A hub whose reads end only when the test says so. */
async function setUp(given: Partial<LiveSettings> = {}) {
  const settings = { ...DEFAULT_LIVE_SETTINGS, ...given }
  let change: ChangeListener = () => {}
  const changes = {
    announce() {},
    async watch(listener: ChangeListener) {
      change = listener
      return () => {}
    },
  }
  const logger = { debug() {}, info() {}, warn() {}, error() {}, child: () => logger }
  const hub = createHub({ changes, logger }, settings, systemClock)
  await hub.listen()
  const reads: { resolve(answer: GraphAnswer): void; reject(error: Error): void }[] = []
  const read = () => new Promise<GraphAnswer>((resolve, reject) => reads.push({ resolve, reject }))
  return {
    reads,
    change: (entity: string | null) => change(entity),
    async answer(json: string) {
      await pass()
      reads.at(-1)?.resolve({ json, entities: ['order'] })
      await pass(settings.coalesceMs)
    },
    watch(key = 'key') {
      const heard: unknown[] = []
      const watch = hub.watch(key, read, { result: (json) => heard.push(json), problem: (p) => heard.push(p.code) })
      return { heard, ...watch }
    },
    stream(expiresAt?: number) {
      const out = new PassThrough({ highWaterMark: 16, encoding: 'utf8' })
      const subscriptions = [{ id: 'a', key: 'key', hash: undefined, read }]
      const onEnd = vi.fn()
      openStream(out, { hub, clock: systemClock, settings, subscriptions, expiresAt, onEnd })
      return { out, onEnd }
    },
  }
}

describe('the hub', () => {
  it('runs again for a change that came during the first run, before its entities were known', async () => {
    const { watch, change, answer } = await setUp()
    const { heard } = watch()
    await pass()
    change('order')
    await answer('old')
    await answer('new')
    expect(heard).toEqual(['old', 'new'])
  })

  it('ignores other entities, and runs again when the feed may have missed something', async () => {
    const { watch, change, answer, reads } = await setUp()
    watch()
    await answer('1')
    change('product')
    await pass(1000)
    expect(reads).toHaveLength(1)
    change(null)
    await pass()
    expect(reads).toHaveLength(2)
  })

  it('answers a thousand changes during a run with one more run', async () => {
    const { watch, change, answer, reads } = await setUp()
    watch()
    await pass()
    for (let count = 0; count < 1000; count++) change('order')
    await answer('1')
    await answer('2')
    await pass(1000)
    expect(reads).toHaveLength(2)
  })

  it('shares runs, but gives a newcomer none that began before it joined', async () => {
    const { watch, answer, reads } = await setUp()
    const [first, second] = [watch(), watch()]
    await pass()
    const late = watch()
    await answer('1')
    await answer('2')
    expect([first.heard, second.heard, late.heard, reads.length]).toEqual([['1', '2'], ['1', '2'], ['2'], 2])
  })

  it('runs no more queries at a time than its concurrency', async () => {
    const { watch, answer, reads } = await setUp({ concurrency: 2 })
    for (const key of 'abcd') watch(key)
    await pass()
    expect(reads).toHaveLength(2)
    await answer('1')
    expect(reads).toHaveLength(3)
  })

  it('tries again by itself after the database was away, and leaves no timer once stopped', async () => {
    const { watch, answer, reads } = await setUp()
    const { heard, stop } = watch()
    await pass()
    reads[0].reject(new AppError('UNAVAILABLE', 'away'))
    await pass(250)
    await answer('back')
    expect(heard).toEqual(['UNAVAILABLE', 'back'])
    stop()
    expect(vi.getTimerCount()).toBe(0)
  })
})

describe('a stream', () => {
  it('skips results while its reader is behind, then sends the newest', async () => {
    const { stream, change, answer } = await setUp({ bufferBytes: 32 })
    const { out } = stream()
    for (const body of ['1', '2', '3']) {
      await answer(body)
      change('order')
    }
    await answer('4')
    let text = ''
    out.on('data', (chunk) => (text += chunk))
    await answer('4')
    expect(text.match(/"body":\d/g)).toEqual(['"body":1', '"body":4'])
  })

  it('cuts off a reader that stays behind between two heartbeats', async () => {
    const { stream, answer } = await setUp({ heartbeatMs: 1000 })
    const { out, onEnd } = stream()
    await answer('1')
    await pass(1000)
    expect(out.destroyed).toBe(false)
    await pass(1000)
    expect([out.destroyed, onEnd.mock.calls.length, vi.getTimerCount()]).toEqual([true, 1, 0])
  })

  it.each([
    ['expired', 500, 500],
    ['renew', undefined, 1000],
  ])('ends as %s', async (reason, expiresIn, endsAfter) => {
    const { stream } = await setUp({ lifetimeMs: 1000 })
    const { out } = stream(expiresIn && Date.now() + expiresIn)
    await pass(endsAfter - 1)
    expect(out.read()).toBeNull()
    await pass(1)
    expect(out.read()).toBe(`event: end\ndata: {"reason":"${reason}"}\n\n`)
  })
})

it('shares between callers only when their auth is provably the same', () => {
  const key = (more: object, context = 'store') =>
    sharingKey({ context, auth: { id: 'a', type: 'customer', ...more }, headers: {} })
  expect(key({ teams: ['x'] })).toBe(key({ teams: ['x'] }))
  expect(key({ teams: ['x'] })).not.toBe(key({ teams: ['y'] }))
  expect(key({})).not.toBe(key({}, 'admin'))
  expect(key({ teams: new Set('x') })).not.toBe(key({ teams: new Set('y') }))
  expect(key({ may: () => true })).not.toBe(key({ may: () => false }))
})
