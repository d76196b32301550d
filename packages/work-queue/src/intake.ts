import type { LaneContext } from './lane-context.ts'
import type { Queue } from './queue.ts'
import type { Claim, ClaimRequest } from './store/claim.ts'
import { assignKeys } from './store/keys.ts'

interface Offer {
  readonly ids: string[]
  taken(): void
}

const BLOCKED_AT_ONCE = 2000
const SHORTEST_RATE_WAIT_MS = 10

/** Decides which claim one queue needs next, and knows whether another could find anything. */
export class Intake<Row> {
  mayHaveWork = false
  readonly isLimited: boolean
  readonly #queue: Queue<Row>
  readonly #context: LaneContext<Row>
  #offers: Offer[] = []
  #mayHaveUnkeyed = false
  #lookAhead = 0
  #likelySize = 1

  constructor(queue: Queue<Row>, context: LaneContext<Row>) {
    this.#queue = queue
    this.#context = context
    this.isLimited = Boolean(queue.concurrency || queue.perKey || queue.ordered || queue.rate)
  }

  get isWorthAsking(): boolean {
    return this.mayHaveWork || this.#offers.length > 0
  }

  /** Rows may have been added or become due. */
  wake(): void {
    this.mayHaveWork = true
    this.#mayHaveUnkeyed = true
  }

  /** Resolves once these rows have been asked for. A limited queue chooses its own, so it is only woken. */
  async offer(ids: readonly string[]): Promise<void> {
    if (this.isLimited) this.wake()
    else await new Promise<void>((taken) => this.#offers.push({ ids: [...ids], taken }))
  }

  clear(): void {
    this.mayHaveWork = false
    for (const { taken } of this.#offers.splice(0)) taken()
  }

  async claim(limit: number): Promise<Claim<Row>> {
    const { claims, holdings, leaseMs, tellOthers } = this.#context
    const request = { queue: this.#queue.name, limit, leaseMs, except: holdings.overdue() }
    if (!this.mayHaveWork) return this.#claimOffered(request)
    // Cleared first, so that a wake-up during the claim is not forgotten.
    this.mayHaveWork = false
    const claim = await (this.isLimited ? this.#claimWithinLimits(request) : claims.oldest(request, this.#likelySize))
    const pieces = claim.rows.reduce((sum, { size }) => sum + size, 0)
    const isFull = pieces >= limit || claim.rows.length >= limit / this.#likelySize
    this.#likelySize = claim.rows.length > 0 ? pieces / claim.rows.length : 1
    if (isFull) {
      this.mayHaveWork = true
      tellOthers(request.queue)
    }
    return claim
  }

  async #claimOffered(request: ClaimRequest): Promise<Claim<Row>> {
    const ids: string[] = []
    for (const offer of this.#offers) ids.push(...offer.ids.splice(0, request.limit - ids.length))
    const emptied = this.#offers.filter((offer) => offer.ids.length === 0)
    this.#offers = this.#offers.slice(emptied.length)
    try {
      const claim = await this.#context.claims.named(request, ids)
      // Bundles may have filled the room before all the rows were reached.
      if (claim.rows.some(({ size }) => size > 1) && claim.rows.length < ids.length) this.mayHaveWork = true
      return claim
    } finally {
      for (const { taken } of emptied) taken()
    }
  }

  async #claimWithinLimits(request: ClaimRequest): Promise<Claim<Row>> {
    const { claims, database, table, pollWithin } = this.#context
    const { keyOf, rate } = this.#queue
    if (keyOf && this.#mayHaveUnkeyed) {
      this.#mayHaveUnkeyed = false
      if (await assignKeys(database, table, request.queue, keyOf)) this.wake()
    }
    const claim = await claims.withinLimits(request, this.#queue, Math.max(request.limit, this.#lookAhead))
    this.#lookAhead = Math.min(claim.blocked * 4, BLOCKED_AT_ONCE)
    if (claim.blocked > 0) this.mayHaveWork = true
    if (rate && claim.rows.length < request.limit) {
      pollWithin(Math.max(rate.perMs / rate.limit, SHORTEST_RATE_WAIT_MS))
    }
    return claim
  }
}
