import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { createClient } from './index.ts'

interface Connection {
  readonly subscriptions: { id: string; hash: string }[]
  readonly signal: AbortSignal
  send(text: string): void
}

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** One watch, against a server that sends only what the test tells it to. Without `answers`, not even its headers. */
async function watching({ answers = true } = {}) {
  const connections: Connection[] = []
  const client = createClient({
    context: 'store',
    fetch: (_url, init) =>
      new Promise((resolve, reject) => {
        const signal = init.signal as AbortSignal
        const body = new ReadableStream({
          start(stream) {
            const send = (text: string) => stream.enqueue(new TextEncoder().encode(text))
            connections.push({ ...JSON.parse(String(init.body)), signal, send })
            signal.addEventListener('abort', () => {
              stream.error(signal.reason)
              reject(signal.reason)
            })
          },
        })
        if (answers) resolve(new Response(body))
      }),
  })
  const [onData, onError] = [vi.fn(), vi.fn()]
  const stop = client.watchGraph({ entity: 'order' }, onData, onError)
  await vi.advanceTimersByTimeAsync(0)
  return { connections, onData, onError, stop }
}

const result = (hash: string) => `event: result\ndata: {"id":"0","hash":"${hash}","body":{"data":["${hash}"]}}\n\n`

it('gives up a connection after 45 s of silence, and catches up on a new one', async () => {
  const { connections, onData, onError } = await watching()
  connections[0].send(result('first'))
  await vi.advanceTimersByTimeAsync(44_999)
  expect(connections.map(({ signal }) => signal.aborted)).toEqual([false])
  await vi.advanceTimersByTimeAsync(2)
  expect(connections.map(({ signal }) => signal.aborted)).toEqual([true, false])
  expect(connections[1].subscriptions).toMatchObject([{ id: '0', hash: 'first' }])
  connections[1].send(result('second'))
  await vi.advanceTimersByTimeAsync(0)
  expect(onData.mock.calls).toEqual([[{ data: ['first'] }], [{ data: ['second'] }]])
  expect(onError).not.toHaveBeenCalled()
})

it('keeps a connection for as long as heartbeats come, and counts the silence from the last', async () => {
  const { connections } = await watching()
  for (let beats = 0; beats < 10; beats++) {
    await vi.advanceTimersByTimeAsync(15_000)
    connections[0].send(':\n\n')
  }
  await vi.advanceTimersByTimeAsync(44_999)
  expect(connections).toHaveLength(1)
  await vi.advanceTimersByTimeAsync(2)
  expect(connections).toHaveLength(2)
})

it('says so when a connection is never answered, and goes on trying', async () => {
  const { connections, onError } = await watching({ answers: false })
  await vi.advanceTimersByTimeAsync(45_001)
  expect(connections.map(({ signal }) => signal.aborted)).toEqual([true, false])
  expect(onError.mock.calls).toMatchObject([[{ code: 'NETWORK' }, { retrying: true }]])
})

it('leaves no timer and no connection once the last watch has stopped', async () => {
  const { connections, stop } = await watching()
  stop()
  await vi.advanceTimersByTimeAsync(0)
  expect([vi.getTimerCount(), connections[0].signal.aborted]).toEqual([0, true])
})
