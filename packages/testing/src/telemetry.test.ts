import { metrics } from '@opentelemetry/api'
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics'
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node'
import { defineJob } from '@tessaline/app'
import { createPostgresDatabase, postgresAvailable } from '@tessaline/dev-servers'
import { createServer } from '@tessaline/http-fastify'
import { expect, it, onTestFinished } from 'vitest'
import { depot } from './_depot.ts'
import { createTestApp } from './index.ts'

class OnDemandReader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

const TRACE_ID = '0af7651916cd43dd8448eb211c80319c'

it.skipIf(!postgresAvailable)(
  'keeps one trace from a request to the work of another app, and measures it',
  async () => {
    const spans = new InMemorySpanExporter()
    new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(spans)] }).register()
    const reader = new OnDemandReader()
    metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }))
    const measured = async (name, kind) => {
      const { resourceMetrics } = await reader.collect()
      const metric = resourceMetrics.scopeMetrics
        .flatMap((scope) => scope.metrics)
        .find(({ descriptor }) => descriptor.name === name)
      return metric?.dataPoints.find(({ attributes }) => attributes.kind === kind)?.value
    }

    const env = { DATABASE_URL: await createPostgresDatabase() }
    const front = await createTestApp({ definitions: depot().definitions, env, role: 'api' })
    onTestFinished(() => front.stop())
    const answer = await createServer({ api: front.api }).inject({
      method: 'POST',
      url: '/api/counter/command/checkout',
      headers: {
        authorization: `Bearer ${await front.auth.issue({ id: 'a', type: 'counter' })}`,
        traceparent: `00-${TRACE_ID}-b7ad6b7169203331-01`,
      },
      payload: { label: 'traced' },
    })
    expect(answer.statusCode).toBe(200)
    expect(await measured('tessaline.backlog', 'delivery')).toBe(2)

    const { definitions, outside } = depot()
    outside.courierError = 'closed'
    const worker = await createTestApp({ definitions, env, role: 'worker' })
    onTestFinished(() => worker.stop())
    await worker.settle()
    outside.courierError = ''
    await worker.clock.advance(60_000)
    await worker.settle()

    const traced = spans.getFinishedSpans().filter((span) => span.spanContext().traceId === TRACE_ID)
    expect(traced.map(({ name }) => name)).toEqual(
      expect.arrayContaining([
        'command checkout',
        'action charge',
        'delivery stamp-new-parcels',
        'command stamp-parcel',
        'item book-courier',
        'command record-tracking',
      ]),
    )
    expect(await measured('tessaline.backlog', 'delivery')).toBe(0)
    expect(await measured('tessaline.retries', 'item')).toBe(1)
    expect((await measured('tessaline.lag', 'delivery')).count).toBe(1)
    expect((await measured('tessaline.duration', 'command')).count).toBe(1)
    const [event] = (await worker.operations.deliveries.listEvents({ name: 'parcel.created' })).rows
    expect(JSON.stringify(worker.logs.find(({ message }) => message === 'Stamping'))).toContain(event.metadata.id)

    await worker.stop()
    const failing = defineJob('failing', '0 0 1 1 *', () => Promise.reject(new Error('no paper')), { retries: 1 })
    const ticking = await createTestApp({ definitions: [...definitions, failing], env, role: 'worker' })
    onTestFinished(() => ticking.stop())
    await ticking.operations.jobs.runNow('failing')
    await ticking.settle()
    await ticking.clock.advance(120_000)
    await ticking.settle()
    const ticks = spans.getFinishedSpans().filter(({ name }) => name === 'tick failing')
    expect(ticks.map(({ status }) => status.message)).toEqual(['no paper', 'no paper'])
    expect([await measured('tessaline.retries', 'tick'), await measured('tessaline.given_up', 'tick')]).toEqual([1, 1])
    expect(await measured('tessaline.needs_attention', 'tick')).toBe(1)
  },
)
