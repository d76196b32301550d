import { memoryLogger } from '@tessaline/adapter-memory'
import {
  buildCatalog,
  type Definition,
  type IDatabasePort,
  type MessageMetadata,
  migrateEngines,
} from '@tessaline/core'
import { createEventBus, createMessage, eventBusMigrations } from '@tessaline/event-bus'
import { createWorkflowRuntime, defineCommand, workflowMigrations } from '@tessaline/workflow-runtime'
import { z } from 'zod'
import {
  createOutbound,
  defineOutboundTranslation,
  err,
  type OutboundOptions,
  ok,
  outboundMigrations,
} from './index.ts'

export const migrate = (database: IDatabasePort) =>
  migrateEngines(database, [...outboundMigrations, ...eventBusMigrations, ...workflowMigrations])

/** A slice that posts each item to `url`. It has a name and an event of its own, so tests can share a database. */
export function courierSlice(name: string, url: string, change: object = {}) {
  return defineOutboundTranslation({
    name,
    consumedEvents: { [`order.${name}`]: z.object({ id: z.string(), note: z.string().optional() }) },
    outboundItem: z.object({ note: z.string().optional() }),
    heartbeatInterval: 0.02,
    collect: ({ data }, { sourceId }) => [[sourceId, { note: data.note }]],
    async translate(id, item, { idempotencyKey, signal, attempt }) {
      const headers = { 'idempotency-key': idempotencyKey, attempt: `${attempt}` }
      const response = await fetch(url, { method: 'POST', body: JSON.stringify({ id, ...item }), headers, signal })
      if (!response.ok) return err(`answered ${response.status}`)
      const answer = await response.json()
      return 'targetName' in change ? ok(id, answer) : ok()
    },
    ...change,
  })
}

export function trackingCommand(workflow: (input: { id: string; tracking: string }) => unknown) {
  return defineCommand({
    name: 'record-tracking',
    input: z.object({ id: z.string(), tracking: z.string() }),
    workflow: async (input) => workflow(input),
  })
}

/** The engine with a real event bus and workflow runtime. */
export function enginesOn(database: IDatabasePort, definitions: Definition[], options: Partial<OutboundOptions> = {}) {
  const logger = memoryLogger()
  const shared = { database, definitions, logger, catalog: buildCatalog(definitions) }
  const events = createEventBus({
    ...shared,
    settings: { retries: 1, retryDelayMs: 1, pollMs: 100, ...options.settings },
  })
  const commands = createWorkflowRuntime({ ...shared, outbox: events })
  const outbound = createOutbound({ ...shared, events, commands, ...options })
  const workers = [events, commands, outbound]
  return {
    events,
    outbound,
    items: outbound.operations,
    logs: logger.lines,
    emit: (name: string, data: unknown, metadata?: Partial<MessageMetadata>) =>
      events.publish(createMessage(`order.${name}`, data, metadata)),
    async start() {
      for (const worker of workers) await worker.start()
    },
    async settle() {
      for (const worker of workers) await worker.settle()
    },
    async stop() {
      await Promise.all(workers.map((worker) => worker.stop({ graceMs: 0 })))
    },
  }
}
