import { setTimeout as pause } from 'node:timers/promises'
import { AppError, DefinitionError, type ILoggerPort, messageOf } from '@tessaline/core'
import { Queue, Worker } from 'bullmq'
import { Redis } from 'ioredis'

export interface BullmqOptions {
  /** `redis://` or `rediss://`. */
  readonly url: string
  /** Goes before every key, so that apps can share a server. The default is `tessaline`. */
  readonly prefix?: string | undefined
  /** How long a call waits for a server that does not answer. The default is 2,000. */
  readonly timeoutMs?: number | undefined
  /** Is told when the server is lost. */
  readonly logger?: ILoggerPort | undefined
}

/** The database is the record, so Redis keeps nothing of a job that has ended. */
export const FORGET = { removeOnComplete: true, removeOnFail: true } as const

const RETRY_MS = 500
/** The longest that a worker's call blocks on a server that is well. */
const LONGEST_BLOCK_MS = 10_000
/** Nothing reads BullMQ's stream of job events, of which it would keep 10,000 for each queue. */
const NO_HISTORY = { events: { maxLen: 1 } }

/** BullMQ pauses only after a lost connection. It repeats a call that Redis refused at once, and without end. */
class PatientWorker extends Worker {
  protected override moveToActive(token: string, name?: string) {
    return super.moveToActive(token, name).catch(async (error: unknown) => {
      if (!this.closing) await pause(RETRY_MS)
      throw error
    })
  }
}

/** BullMQ's queues and workers over one Redis server, which may be down at any time, the start included. */
export function createBroker({ url, prefix = 'tessaline', timeoutMs = 2000, logger }: BullmqOptions) {
  // ioredis takes anything else for a host name or a path, or falls back on this machine's default port.
  if (!URL.canParse(url) || !/^rediss?:\/\/./.test(url)) {
    throw new DefinitionError('The Redis URL for BullMQ is not valid', { fix: 'write it as redis://host:port/db' })
  }
  const queues = new Map<string, Queue>()
  const workers = new Set<Worker>()
  let redis: Redis | undefined
  let outage: Error | undefined

  function connection(): Redis {
    redis ??= new Redis(url, {
      maxRetriesPerRequest: null,
      retryStrategy: () => RETRY_MS,
      disconnectTimeout: 100,
      // A server that vanishes without a word would otherwise be waited for until TCP gives up.
      socketTimeout: LONGEST_BLOCK_MS + timeoutMs,
      // After a failover, the server at the other end may have become a replica.
      reconnectOnError: ({ message }) => message.includes('READONLY'),
    })
      .setMaxListeners(0)
      .on('error', (error) => {
        if (!outage) logger?.warn('BullMQ cannot reach Redis, and keeps trying', { reason: messageOf(error) })
        outage = error
      })
      .on('ready', () => {
        outage = undefined
      })
    return redis
  }

  // The check needs INFO, which a user may be denied, and asks for an eviction policy that does not matter here.
  const shared = () => ({ connection: connection(), prefix, skipVersionCheck: true })

  // An outage reaches every queue and worker, and is logged once above.
  const note = (err: unknown): void => logger?.debug('BullMQ reported an error', { err })

  async function withinTime<Result>(work: Promise<Result>): Promise<Result> {
    let timer: NodeJS.Timeout | undefined
    const expiry = new Promise<never>((_, reject) => {
      timer = setTimeout(reject, timeoutMs, new AppError('UNAVAILABLE', 'Redis did not answer in time'))
    })
    return Promise.race([work, expiry]).finally(() => clearTimeout(timer))
  }

  async function stopWorker(worker: Worker): Promise<void> {
    // A graceful close waits for Redis, and nothing is lost without one.
    if (workers.delete(worker)) await withinTime(worker.close(true)).catch(note)
  }

  return {
    /** Fails with `UNAVAILABLE` rather than wait for a server that is down. */
    async withQueue<Result>(name: string, use: (queue: Queue) => Promise<Result>): Promise<Result> {
      if (outage) throw new AppError('UNAVAILABLE', 'Redis is not available', { cause: outage })
      const queue = queues.get(name) ?? new Queue(name, { ...shared(), streams: NO_HISTORY }).on('error', note)
      queues.set(name, queue)
      // A queue whose first handshake was cut would fail for ever.
      const ready = queue.waitUntilReady().catch((error) => {
        queues.delete(name)
        throw error
      })
      return withinTime(ready.then(() => use(queue)))
    },

    /** Processes one job at a time. Gives a function that stops it. */
    work<Data>(name: string, process: (data: Data) => Promise<void> | void): () => Promise<void> {
      const options = { ...shared(), runRetryDelay: RETRY_MS }
      const worker = new PatientWorker(name, async (job) => process(job.data), options).on('error', note)
      workers.add(worker)
      return () => stopWorker(worker)
    },

    async close(): Promise<void> {
      await Promise.all([...workers].map(stopWorker))
      const closing = [...queues.values()].map((queue) => queue.close().catch(note))
      queues.clear()
      redis?.disconnect()
      await withinTime(Promise.all(closing)).catch(note)
    },
  }
}
