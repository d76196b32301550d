import * as z from 'zod'

/** Spread into a query's input: `limit` (20, at most 1,000), `offset` (0), `sort`, `order` (`desc`) and `search`. */
export function listParams() {
  return {
    limit: z.int().min(1).max(1000).default(20),
    offset: z.int().min(0).default(0),
    sort: z.string().optional(),
    order: z.enum(['asc', 'desc']).default('desc'),
    search: z.string().optional(),
  }
}

/** Spread into a query's input: `id`, and optionally `fields`. */
export function retrieveParams() {
  return { id: z.string().min(1), fields: z.array(z.string()).optional() }
}
