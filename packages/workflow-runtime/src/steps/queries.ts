import { type QueryService, SYSTEM_CALLER } from '@tessaline/core'
import { asRecord } from '../entities/parse-rows.ts'
import { fingerprint, snapshot } from '../journal/values.ts'
import type { StepCall } from '../run/step-call.ts'
import { confineRequest } from './confinement.ts'
import type { Frame } from './frame.ts'
import { type ReadVerb, read, trackedRead } from './tracked-read.ts'

const DEFAULT_BATCH = 1000

function describeRead(frame: Frame, verb: ReadVerb, given: unknown): StepCall {
  const { reading } = frame.body.run.engine
  const request = asRecord(snapshot(given), 'The request')
  confineRequest(frame, request)
  const entity = String(request.entity)
  const name = `${verb} ${entity} ${fingerprint(request)}`
  if (verb !== 'aggregate' && reading.readsExternal(frame.caller, request)) {
    return { kind: 'action', name: `${frame.prefix}action ${name}`, action: { run: () => read(frame, verb, request) } }
  }
  return {
    kind: 'database',
    name: frame.prefix + name,
    access: 'read',
    read: verb === 'aggregate' ? undefined : entity,
    run: (sql) => trackedRead(frame, verb, request, sql),
  }
}

export function querySteps(frame: Frame): QueryService {
  const step = (verb: ReadVerb) => (request: unknown) =>
    frame.body.call<never>(`step.query.${verb}`, () => describeRead(frame, verb, request))
  const graphPage = step('graphPage')
  return {
    graph: step('graph'),
    graphAndCount: step('graphAndCount'),
    graphPage,
    aggregate: step('aggregate'),
    // Each page is a step of its own.
    async *iterate(request, { batchSize = DEFAULT_BATCH } = {}) {
      const { limit, take, ...start } = request.pagination ?? {}
      let left = limit ?? take ?? Number.POSITIVE_INFINITY
      for (let from: object | undefined = start; from && left > 0; ) {
        const pagination: object = { ...from, limit: Math.min(left, batchSize) }
        const page: { rows: never[]; nextCursor?: string } = await graphPage({ ...request, pagination })
        yield* page.rows
        left -= page.rows.length
        from = page.nextCursor ? { cursor: page.nextCursor } : undefined
      }
    },
    get unscoped() {
      return querySteps({ ...frame, caller: SYSTEM_CALLER })
    },
  }
}
