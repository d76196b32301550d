import { EventEmitter } from 'node:events'
import { afterEach, expect, it, vi } from 'vitest'
import { createIntake } from './intake.ts'

afterEach(() => vi.restoreAllMocks())

/** A server that accepts one of its waiting connections in each turn, as Node does. */
function serverWith(connections: number) {
  const server = Object.assign(new EventEmitter(), { accepted: 0, waiting: connections })
  function accept(): void {
    if (server.waiting-- <= 0) return
    server.accepted++
    server.emit('connection')
    setImmediate(accept)
  }
  setImmediate(accept)
  return server
}

it('accepts the connections that wait before it starts a handler', async () => {
  const server = serverWith(100)
  await createIntake(server)()
  expect(server.accepted).toBe(100)
})

it('starts handlers though connections never stop coming', async () => {
  const server = serverWith(Infinity)
  await createIntake(server)()
  server.waiting = 0
  expect(server.accepted).toBeLessThan(300)
})

it('starts handlers in order, and lets the event loop turn between those that compute', async () => {
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => now)
  const turnToStart = createIntake(serverWith(0))
  const seen: string[] = []
  const handle = async (name: string, ms: number) => {
    await turnToStart()
    await Promise.resolve()
    now += ms
    seen.push(name)
    if (name === 'a') setImmediate(() => seen.push('turn'))
  }
  await Promise.all([handle('a', 1), handle('b', 20), handle('c', 1)])
  expect(seen).toEqual(['a', 'b', 'turn', 'c'])
})
