import type { Writable } from 'node:stream'
import type { GraphAnswer, IClockPort, LiveSettings } from '@tessaline/core'
import type { Hub, Watch } from './hub.ts'

export interface Subscription {
  readonly id: string
  /** Subscriptions with one key share their runs. */
  readonly key: string
  /** Of the result that the client already has. */
  readonly hash: string | undefined
  readonly read: () => Promise<GraphAnswer>
}

export type EndReason = 'expired' | 'renew' | 'closing'

export interface StreamOptions {
  readonly hub: Hub
  readonly clock: IClockPort
  readonly settings: LiveSettings
  readonly subscriptions: readonly Subscription[]
  readonly expiresAt: number | undefined
  /** Called once, when the stream stops watching. */
  readonly onEnd: () => void
}

export interface LiveStream {
  end(reason: EndReason): void
}

/** Writes one client's results as server-sent events: each result that differs from the last one it was sent. */
export function openStream(out: Writable, options: StreamOptions): LiveStream {
  const { hub, clock, settings, expiresAt = Infinity } = options
  /** Those that skipped a result. Only their newest matters, so they run again when the reader has caught up. */
  const behind = new Set<Watch>()
  let stalled = false
  let ended = false

  const isFull = () => out.writableNeedDrain && out.writableLength > settings.bufferBytes
  const write = (event: string, data: string) => out.write(`event: ${event}\ndata: ${data}\n\n`)

  const watches = options.subscriptions.map(({ id, key, read, hash }) => {
    const idJson = JSON.stringify(id)
    let sent = hash
    const watch = hub.watch(key, read, {
      result(json, latest) {
        if (latest === sent) return
        if (isFull()) return void behind.add(watch)
        sent = latest
        // In JSON a raw line break can only be white space, and here it would end the event.
        write('result', `{"id":${idJson},"hash":"${latest}","body":${json.replace(/[\r\n]/g, ' ')}}`)
      },
      problem(problem) {
        sent = undefined
        if (problem.status < 500) watch.stop()
        else if (isFull()) return
        write('problem', `{"id":${idJson},"problem":${JSON.stringify(problem)}}`)
      },
    })
    return watch
  })

  function beat(): void {
    if (stalled) return void out.destroy()
    stalled = out.writableNeedDrain
    if (!stalled) out.write(':\n\n')
    cancelBeat = clock.after(settings.heartbeatMs, beat)
  }
  let cancelBeat = clock.after(settings.heartbeatMs, beat)
  const tokenMs = expiresAt - clock.now()
  const cancelEnd = clock.after(Math.min(tokenMs, settings.lifetimeMs), () =>
    end(tokenMs <= settings.lifetimeMs ? 'expired' : 'renew'),
  )

  function release(): void {
    if (ended) return
    ended = true
    cancelBeat()
    cancelEnd()
    for (const watch of watches) watch.stop()
    options.onEnd()
  }

  function end(reason: EndReason): void {
    if (ended) return
    release()
    // A reader that is behind would hold its buffer for as long as it liked.
    if (out.writableNeedDrain) out.destroy()
    else out.end(`event: end\ndata: {"reason":"${reason}"}\n\n`)
  }

  out.on('close', release)
  out.on('drain', () => {
    stalled = false
    for (const watch of behind) watch.refresh()
    behind.clear()
  })
  return { end }
}
