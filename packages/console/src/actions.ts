import type { Actor, IOperationsPort } from '@tessaline/core'
import * as z from 'zod'
import { type Endpoint, endpoint, text } from './endpoint.ts'

const ids = z.array(text).min(1).max(500).optional()

/** Each action answers with the `count` of what it changed, and leaves a row in the audit trail. */
export function consoleActions({ runs, deliveries, items, jobs }: IOperationsPort): Record<string, Endpoint> {
  // The audit row comes first, so that no action can happen without one. The runs' own operations write theirs.
  function audited<Shape extends z.ZodRawShape>(
    name: string,
    shape: Shape,
    act: (input: z.output<z.ZodObject<Shape, z.core.$strict>>) => Promise<number | boolean | object>,
  ): Endpoint {
    return endpoint(shape, async (input, actor: Actor) => {
      const rows = Object.fromEntries(Object.entries(input).map(([key, value]) => [key, [value].flat().map(String)]))
      await runs.record({ name, actor, rows })
      return counted(act(input))
    })
  }

  async function counted(acting: Promise<number | boolean | object>): Promise<{ count: number }> {
    const outcome = await acting
    return { count: typeof outcome === 'object' ? 1 : Number(outcome) }
  }

  const subscriber = text.optional()
  return {
    'runs/retry': endpoint({ ids, name: text.optional() }, (input, actor) =>
      counted(runs.retry(input.ids ?? input, { actor })),
    ),
    'runs/:id/cancel': endpoint({ id: text }, ({ id }, actor) => counted(runs.cancel(id, { actor }))),
    'runs/:id/resolve': endpoint({ id: text }, ({ id }, actor) => counted(runs.resolve(id, { actor }))),
    'deliveries/redrive': audited('deliveries.redrive', { ids, subscriber }, (input) =>
      deliveries.redrive(input.ids ?? input),
    ),
    'deliveries/discard': audited('deliveries.discard', { ids: ids.unwrap() }, (input) =>
      deliveries.discard(input.ids),
    ),
    'subscribers/unsubscribe': audited('deliveries.unsubscribe', { subscriber: text }, (input) =>
      deliveries.unsubscribe(input.subscriber),
    ),
    'items/redrive': audited(
      'items.redrive',
      { ids, slice: text.optional(), repeatCall: z.boolean().optional() },
      (input) => items.redrive(input),
    ),
    'jobs/run': audited('jobs.runNow', { job: text }, ({ job }) => jobs.runNow(job)),
    'ticks/retry': audited('jobs.retry', { ids, job: text.optional() }, (input) => jobs.retry(input)),
  }
}
