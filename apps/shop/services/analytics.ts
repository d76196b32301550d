import * as z from 'zod'
import { type CallOptions, call } from './connection.ts'

export interface ReportRequest {
  readonly productIds?: readonly string[] | undefined
  readonly order: readonly { by: string; direction: 'asc' | 'desc' }[]
  readonly offset?: number | undefined
  readonly limit?: number | undefined
}

const Report = z.array(z.object({ productId: z.string(), views: z.int() }))

export const analytics = {
  countView: (productId: string, options: CallOptions) =>
    call('/analytics/views', z.unknown(), { body: { productId }, ...options }),

  report: (request: ReportRequest, options: CallOptions) =>
    call('/analytics/report', Report, { body: request, ...options }),
}
