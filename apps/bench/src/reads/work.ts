import type { GraphQueryConfig } from '@tessaline/core'
import { CUSTOMERS, idOf, PRODUCTS } from './data-set.ts'

const ids = Array.from({ length: CUSTOMERS }, (_, n) => idOf(n))
const spread = (n: number, below: number): string => ids[(n * 7919) % below] as string

export type ReadName = 'by-id' | 'list' | 'nested' | 'pivot' | 'flat'

export interface Read {
  readonly work: string
  /** The value that the nth read is made with, on both sides. */
  argument(n: number): string
  request(argument: string): GraphQueryConfig
}

/** Only active products may be seen. For Tessaline that is a row scope, and for the peer a part of each query. */
export const READS: Record<ReadName, Read> = {
  'by-id': {
    work: 'one product',
    argument: (n) => ids[((n * 7919) % (PRODUCTS / 10)) * 10 + (n % 9)] as string,
    request: (id) => ({ entity: 'product', filters: { id } }),
  },
  list: {
    work: '20 products, filtered and sorted, with category',
    argument: (n) => String((n * 31) % 190),
    request: (price) => ({
      entity: 'product',
      relations: ['category'],
      filters: { price: { $gte: price } },
      sort: { price: 'asc' },
      pagination: { limit: 20 },
    }),
  },
  nested: {
    work: '50 customers, their latest 5 orders, lines and product',
    argument: (n) => spread(n, CUSTOMERS - 51),
    request: (id) => ({
      entity: 'customer',
      relations: ['orders', 'orders.lines', 'orders.lines.product'],
      filters: { id: { $gte: id } },
      pagination: { limit: 50 },
      relPagination: { orders: { take: 5, sort: { created_at: 'desc' } } },
    }),
  },
  pivot: {
    work: '50 customers with many-to-many addresses',
    argument: (n) => spread(n, CUSTOMERS - 51),
    request: (id) => ({
      entity: 'customer',
      relations: ['addresses'],
      filters: { id: { $gte: id } },
      pagination: { limit: 50 },
    }),
  },
  flat: {
    work: '1,000 orders',
    argument: (n) => spread(n, CUSTOMERS),
    request: (id) => ({ entity: 'order', filters: { id: { $gte: id } }, pagination: { limit: 1000 } }),
  },
}

export const CALLERS = 64

/** The answers to a few reads, which both sides must give alike. */
export function sample<Rows>(name: ReadName, read: (argument: string) => Promise<Rows>): Promise<Rows[]> {
  return Promise.all([1, 2, 3].map((n) => read(READS[name].argument(n))))
}
