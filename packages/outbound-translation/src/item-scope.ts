import type { Capabilities, ILoggerPort, QueryService } from '@tessaline/core'
import { attemptOf, type Lease, type WorkRow } from '@tessaline/work-queue'
import type { TranslateScope } from './slice-definition.ts'
import type { ItemRow } from './store/items.ts'

export interface SliceServices {
  readonly capabilities: Capabilities
  readonly query: QueryService
  readonly logger: ILoggerPort
}

export function itemLog(logger: ILoggerPort, slice: string, { itemId, eventId }: ItemRow): ILoggerPort {
  return logger.child({ slice, itemId, eventId })
}

/** What one call is given, and the means to abort its signal. */
export function itemScope(slice: string, row: ItemRow & WorkRow, lease: Lease, services: SliceServices) {
  let controller: AbortController | undefined
  let reason: unknown
  function abort(why: unknown): void {
    reason ??= why
    controller?.abort(reason)
  }
  const scope: TranslateScope = {
    capabilities: services.capabilities,
    query: services.query,
    log: itemLog(services.logger, slice, row),
    idempotencyKey: row.digest,
    attempt: attemptOf(row),
    // Made on demand, since a controller costs more than all the rest of a quick attempt.
    get signal() {
      if (!controller) {
        controller = new AbortController()
        lease.signal.addEventListener('abort', () => abort(lease.signal.reason))
        if (reason ?? lease.signal.aborted) abort(lease.signal.reason)
      }
      return controller.signal
    },
  }
  return { scope, abort }
}
