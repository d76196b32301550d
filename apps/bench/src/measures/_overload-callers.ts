// The callers of the overload measure, in a process of their own, so that the server's memory and event loop are its own.
import { connect, type Socket } from 'node:net'
import { setTimeout } from 'node:timers/promises'
import { percentile, throughput } from '../harness/throughput.ts'

export interface Offer {
  readonly url: string
  readonly body: string
  readonly seconds: number
  /** Requests a second, whatever the server answers. Without it, 32 callers each wait for their answer. */
  readonly rate?: number
}

export interface Answers {
  readonly perSecond: number
  /** From the last request to the last answer. */
  readonly drainedMs: number
  readonly outcomes: Record<string, { count: number; p50Ms: number; p99Ms: number }>
}

const GIVE_UP_MS = 15_000
/** What is sent before the server can know that the load will last is counted apart. */
const ONSET_MS = 3000

const buffer = Buffer.alloc(2 ** 20)

interface Connection {
  readonly socket: Socket
  /** Gives the status, or what went wrong. */
  send(request: Buffer): Promise<string>
}

// Node's own client costs more than the server's refusal does, and would be what is measured.
function openConnection(port: number): Connection {
  let missing = 0
  let status = ''
  let done = (_outcome: string): void => {}
  function callback(length: number): boolean {
    if (missing === 0) {
      const head = buffer.toString('latin1', 0, buffer.indexOf('\r\n\r\n') + 4)
      status = head.slice(9, 12) + (head.includes('retry-after') ? ' shed' : '')
      missing = head.length + Number(/content-length: (\d+)/i.exec(head)?.[1])
    }
    missing -= length
    if (missing === 0) done(status)
    return true
  }
  const socket = connect({ host: '127.0.0.1', port, noDelay: true, onread: { buffer, callback } })
  socket.on('error', ({ message }) => done(message))
  function send(request: Buffer): Promise<string> {
    const timer = globalThis.setTimeout(() => socket.destroy(new Error('gave up')), GIVE_UP_MS)
    socket.write(request)
    return new Promise<string>((resolve) => {
      done = resolve
    }).finally(() => clearTimeout(timer))
  }
  return { socket, send }
}

async function offer({ url, body, seconds, rate }: Offer): Promise<Answers> {
  const { host, port, pathname } = new URL(url)
  const headers = `host: ${host}\r\ncontent-type: application/json\r\ncontent-length: ${Buffer.byteLength(body)}`
  const request = Buffer.from(`POST ${pathname} HTTP/1.1\r\n${headers}\r\n\r\n${body}`)
  const idle: Connection[] = []
  const started = performance.now()
  const delays = new Map<string, number[]>()

  async function send(): Promise<void> {
    const sentAt = performance.now()
    const connection = idle.pop() ?? openConnection(Number(port))
    const when = rate === undefined ? '' : sentAt - started < ONSET_MS ? ', onset' : ', later'
    const outcome = (await connection.send(request)) + when
    if (!connection.socket.destroyed) idle.push(connection)
    if (!delays.has(outcome)) delays.set(outcome, [])
    delays.get(outcome)?.push(performance.now() - sentAt)
  }

  const sent: Promise<void>[] = []
  const closedRate = rate === undefined ? await throughput({ callers: 32, seconds }, send) : undefined
  for (let passed = 0; rate !== undefined && passed < seconds; passed = (performance.now() - started) / 1000) {
    while (sent.length < passed * rate) sent.push(send())
    await setTimeout(2)
  }
  const ended = performance.now()
  await Promise.all(sent)
  for (const { socket } of idle) socket.destroy()
  const outcomes = [...delays].map(([outcome, times]) => {
    const [p50Ms, p99Ms] = [0.5, 0.99].map((fraction) => Math.round(percentile(times, fraction)))
    return [outcome, { count: times.length, p50Ms, p99Ms }]
  })
  return {
    perSecond: Math.round(closedRate ?? sent.length / seconds),
    drainedMs: Math.round(performance.now() - ended),
    outcomes: Object.fromEntries(outcomes),
  }
}

process.on('message', async (given: Offer) => process.send?.(await offer(given)))
