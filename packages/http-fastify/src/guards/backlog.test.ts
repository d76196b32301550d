import { describe, expect, it } from 'vitest'
import { Backlog } from './backlog.ts'

/** Gives the time at which a request that starts now is answered. */
type Service = (now: number) => number

function pool(connections: number, ms: (now: number) => number): Service {
  const freeAt = Array<number>(connections).fill(0)
  let next = 0
  return (now) => {
    const at = next++ % connections
    const start = Math.max(now, freeAt[at] ?? 0)
    freeAt[at] = start + ms(start)
    return freeAt[at]
  }
}

/** Plays arrivals against a service, in made-up milliseconds. A refused request has no `waited`. */
function play(service: Service, seconds: number, perSecond: (now: number) => number) {
  const backlog = new Backlog(0)
  const requests: { at: number; waited?: number }[] = []
  const ending = new Map<number, number[]>()
  let working = 0
  let owed = 0
  for (let now = 0; now < seconds * 1000; now++) {
    for (const at of ending.get(now) ?? []) {
      backlog.answered(at, now)
      backlog.leave()
      working--
    }
    for (owed += perSecond(now) / 1000; owed >= 1; owed--) {
      const end = backlog.enter(now, working < 2048) ? Math.ceil(service(now)) : undefined
      requests.push({ at: now, waited: end && end - now })
      if (end === undefined) continue
      working++
      ending.set(end, [...(ending.get(end) ?? []), now])
    }
  }
  return (fromSecond = 0) => {
    const sent = requests.filter(({ at }) => at >= fromSecond * 1000)
    const waits = sent.flatMap(({ waited }) => waited ?? [])
    return { served: waits.length, refused: sent.length - waits.length, longestMs: Math.max(...waits) }
  }
}

describe('a pool that serves 250 a second', () => {
  const database = () => pool(10, () => 40)

  it.each([1.5, 3, 10, 40])('stays busy, with short waits, at %d times that', (times) => {
    const { served, longestMs } = play(database(), 40, () => 250 * times)(20)
    expect(served).toBeGreaterThan(20 * 245)
    expect(longestMs).toBeLessThan(1000)
  })

  it('takes a burst whole again once the overload has passed', () => {
    const load = (now: number) => (now < 20_000 ? 2500 : now === 23_000 ? 1_000_000 : 100)
    expect(play(database(), 30, load)(21).refused).toBe(0)
  })

  it.each<[string, (now: number) => number]>([
    ['its full capacity', () => 250],
    ['1,800 at once on top of steady traffic', (now) => (now === 5000 ? 1_800_000 : 200)],
    ['one second at five times its capacity', (now) => (now >= 5000 && now < 6000 ? 1250 : 200)],
    ['a burst every five seconds', (now) => (now % 5000 === 0 ? 700_000 : 100)],
  ])('refuses nothing under %s', (_title, load) => {
    expect(play(database(), 60, load)().refused).toBe(0)
  })

  it('refuses nothing after a stall of five seconds', () => {
    const stalling = pool(10, (now) => (now >= 5000 && now < 5100 ? 5000 : 40))
    expect(play(stalling, 60, () => 200)().refused).toBe(0)
  })
})

describe('a slow handler that waits in no queue', () => {
  let seed = 1
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647
    return seed / 2_147_483_647
  }

  it.each<[string, Service, (now: number) => number]>([
    ['takes 3 s', (now) => now + 3000, () => 500],
    ['takes 2 to 6 s', (now) => now + 2000 + random() * 4000, () => 300],
    ['suddenly takes 3 s', (now) => now + (now < 5000 ? 100 : 3000), () => 500],
    ['meets ever more callers', (now) => now + 2000 + random() * 1000, (now) => now / 100],
  ])('is refused nothing when it %s', (_title, service, load) => {
    expect(play(service, 60, load)().refused).toBe(0)
  })

  it.each([10, 30, 100])('is refused nothing when its time varies tenfold, at up to %d a second', (rate) => {
    const service: Service = (now) => now + 1500 * 10 ** ((random() + random() + random()) / 2 - 0.25)
    const rising = () => play(service, 120, (now) => (rate * now) / 120_000)().refused
    expect([play(service, 600, () => rate)().refused, rising(), rising(), rising()]).toEqual([0, 0, 0, 0])
  })

  it.each([1500, 2000, 8000])('is let go once it has slowed by degrees to %d ms, as a queue would', (ms) => {
    const service: Service = (now) => now + 100 + ms * Math.min(Math.max(now - 5000, 0) / 10_000, 1)
    expect(play(service, 120, () => 100)(30 + ms / 800).refused).toBe(0)
  })

  it('is let go when it follows a real overload', () => {
    const queued = pool(10, () => 40)
    const service: Service = (now) => (now < 15_000 ? queued(now) : now + 3000)
    expect(play(service, 40, (now) => (now < 15_000 ? 2500 : 400))(25).refused).toBe(0)
  })
})
