import {
  type Attributes,
  type BatchObservableCallback,
  context,
  metrics,
  propagation,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api'
import { messageOf } from './errors.ts'
import type { Backlog } from './ports/operations/listing.ts'

export type WorkKind = 'request' | 'query' | 'command' | 'action' | 'delivery' | 'tick' | 'item'

export interface TraceOptions {
  /** Continues a trace that another process began. */
  readonly traceparent?: string | undefined
  readonly attributes?: Attributes
}

export interface Telemetry {
  /** Runs `work` in a span named `<kind> <name>`, and records its duration and outcome. */
  trace<Result>(kind: WorkKind, name: string, options: TraceOptions, work: () => Promise<Result>): Promise<Result>
  /** The active trace, to store beside work that will run later. */
  traceparent(): string | undefined
  retried(kind: WorkKind, name: string): void
  /** Counts work that was given up on: a dead letter, an abandoned item, a parked run. */
  gaveUp(kind: WorkKind, name: string): void
  /** Records how long work waited after it was due. */
  lagged(kind: WorkKind, name: string, ms: number): void
  /** Reports these backlogs whenever metrics are collected, until the function that it gives is called. */
  watchBacklogs(sources: Partial<Record<WorkKind, { backlog(): Promise<Backlog> }>>): () => void
}

const SILENT: Telemetry = {
  trace: (_kind, _name, _options, work) => work(),
  traceparent: () => undefined,
  retried() {},
  gaveUp() {},
  lagged() {},
  watchBacklogs: () => () => {},
}

/** Reports to the OpenTelemetry SDK that is registered at this moment. With none, it does no work at all. */
export function createTelemetry(): Telemetry {
  // The API keeps whatever an SDK registers under this key, and offers no other way to ask.
  if (!(Symbol.for('opentelemetry.js.api.1') in globalThis)) return SILENT
  const tracer = trace.getTracer('tessaline')
  const meter = metrics.getMeter('tessaline')
  const durations = meter.createHistogram('tessaline.duration', { unit: 'ms' })
  const lags = meter.createHistogram('tessaline.lag', { unit: 'ms' })
  const retries = meter.createCounter('tessaline.retries')
  const givenUp = meter.createCounter('tessaline.given_up')
  return {
    trace(kind, name, { traceparent, attributes }, work) {
      const active = context.active()
      // HTTP instrumentation may have continued the caller's trace already, and then its span is the nearer parent.
      const isContinued = kind === 'request' && trace.getSpan(active) !== undefined
      const parent = traceparent && !isContinued ? propagation.extract(active, { traceparent }) : active
      return tracer.startActiveSpan(`${kind} ${name}`, { attributes }, parent, async (span) => {
        const started = performance.now()
        let outcome = 'ok'
        try {
          return await work()
        } catch (error) {
          outcome = 'error'
          span.setStatus({ code: SpanStatusCode.ERROR, message: messageOf(error) })
          throw error
        } finally {
          durations.record(performance.now() - started, { kind, name, outcome })
          span.end()
        }
      })
    },
    traceparent() {
      const carrier: { traceparent?: string } = {}
      propagation.inject(context.active(), carrier)
      return carrier.traceparent
    },
    retried: (kind, name) => retries.add(1, { kind, name }),
    gaveUp: (kind, name) => givenUp.add(1, { kind, name }),
    lagged: (kind, name, ms) => lags.record(ms, { kind, name }),
    watchBacklogs(sources) {
      const waiting = meter.createObservableGauge('tessaline.backlog')
      const age = meter.createObservableGauge('tessaline.backlog.age', { unit: 'ms' })
      const stuck = meter.createObservableGauge('tessaline.needs_attention')
      const observe: BatchObservableCallback = async (result) => {
        for (const [kind, source] of Object.entries(sources)) {
          const backlog = await source.backlog()
          result.observe(waiting, backlog.waiting, { kind })
          result.observe(age, backlog.oldestWaitingAt ? Date.now() - backlog.oldestWaitingAt.getTime() : 0, { kind })
          result.observe(stuck, backlog.needsAttention, { kind })
        }
      }
      meter.addBatchObservableCallback(observe, [waiting, age, stuck])
      return () => meter.removeBatchObservableCallback(observe, [waiting, age, stuck])
    },
  }
}
