import type { Evidence } from './evidence.ts'

/** The answers that each payment method may get, besides a 409 for a product that has sold out. */
const EXPECTED_STATUS: Record<string, number> = { declined_card: 400, flagged_card: 403 }

/** Commands that always write, and so always have events. */
const WRITERS = ['checkout', 'receive-stock', 'create-product', 'sign-up', 'record-tracking', 'record-location']

function groupBy<Row>(rows: readonly Row[], keyOf: (row: Row) => string | null): (key: string | null) => Row[] {
  const groups = new Map<string | null, Row[]>()
  for (const row of rows) {
    const group = groups.get(keyOf(row))
    if (group) group.push(row)
    else groups.set(keyOf(row), [row])
  }
  return (key) => groups.get(key) ?? []
}

function* stock({ diary, stock }: Evidence) {
  for (const [productId, received] of diary.received) {
    const { available = 0, sold = 0 } = stock.find(({ product_id }) => product_id === productId) ?? {}
    if (available + sold !== received)
      yield `Product ${productId}: ${received} received, but ${sold} sold and ${available} left`
  }
}

function* money({ orders, charges }: Evidence) {
  const held = charges.filter(({ status }) => status === 'succeeded' || status === 'pending')
  const heldFor = groupBy(held, ({ metadata }) => metadata.orderId)
  const orderIds = new Set(orders.map(({ id }) => id))
  for (const { id, metadata } of held) {
    if (!orderIds.has(metadata.orderId)) yield `Charge ${id} was kept, but its order is gone (run ${metadata.runId})`
  }
  for (const { id, status, total_cents, lines_cents, charge_id } of orders) {
    if (lines_cents !== total_cents) yield `Order ${id} totals ${total_cents}, but its lines ${lines_cents}`
    if (status === 'awaiting_payment') continue
    const [charge, ...others] = heldFor(id)
    const isRight = charge?.status === 'succeeded' && charge.id === charge_id && charge.amountCents === total_cents
    if (!isRight || others.length > 0)
      yield `Order ${id} of ${total_cents} has the charges ${JSON.stringify(heldFor(id))}`
  }
}

function* runs({ openRuns, orders }: Evidence) {
  for (const { id, queue, state, failure, error } of openRuns) {
    yield `Run ${id} of ${queue} has not ended: ${state} ${error ?? ''} ${failure ? JSON.stringify(failure) : ''}`.trim()
  }
  for (const { id, status } of orders) if (status === 'awaiting_payment') yield `Order ${id} still awaits its payment`
}

function* acknowledged({ diary, orders }: Evidence) {
  const ordersTo = groupBy(orders, ({ address }) => address)
  for (const { address, customerId, method, status, detail, orderId } of diary.checkouts) {
    const found = ordersTo(address)
    const subject = `The checkout for "${address}" (${method})`
    const isSoldOut = status === 409 && /sold out|have only/.test(detail ?? '')
    // A transfer is answered before it settles, but a retry that comes after its return is told of that.
    const isReturned = method === 'returned_transfer' && (status === 200 || status === 400)
    if (found.length > 1) yield `${subject} made ${found.length} orders`
    if (status === 200 && !isReturned) {
      if (!found.some(({ id, customer_id }) => id === orderId && customer_id === customerId)) {
        yield `${subject} was acknowledged, but its order ${orderId} is not there`
      }
    } else if (!isSoldOut && !isReturned && status !== EXPECTED_STATUS[method]) {
      yield `${subject} was answered ${status}: ${detail}`
    } else if (!isSoldOut && found.length > 0) {
      // Sold out is left out: a first try that a frozen process still held may find stock that has arrived since.
      yield `${subject} failed, but its order ${found[0]?.id} is there`
    }
  }
}

function* events({ events, endedRuns, orders, undelivered }: Evidence) {
  const succeeded = endedRuns.filter(({ status }) => status === 'succeeded')
  const succeededIds = new Set(succeeded.map(({ id }) => id))
  const eventsOf = groupBy(events, ({ run_id }) => run_id)
  const named = groupBy(events, ({ name, subject }) => `${name} ${subject}`)
  const orderIds = new Set(orders.map(({ id }) => id))
  for (const { run_id, name, subject } of events) {
    if (!succeededIds.has(run_id)) yield `The event ${name} exists, but its run ${run_id} did not succeed`
    if (name.startsWith('order.') && !orderIds.has(subject)) yield `The event ${name} exists, but not order ${subject}`
  }
  for (const { id, name } of succeeded) {
    if (WRITERS.includes(name) && eventsOf(id).length === 0) yield `Run ${id} of ${name} succeeded, but has no events`
  }
  for (const { id, status } of orders) {
    const due = { 'order.placed': status !== 'awaiting_payment', 'order.shipped': status === 'shipped' }
    for (const [name, isDue] of Object.entries(due)) {
      const count = named(`${name} ${id}`).length
      if (count !== Number(isDue)) yield `Order ${id} is ${status}, and has ${count} of the event ${name}`
    }
  }
  for (const { id, queue, state, error } of undelivered) yield `Delivery ${id} to ${queue} is ${state}: ${error}`
}

function* outbound({ orders, items, bookings, mails }: Evidence) {
  const itemsFor = groupBy(items, ({ slice, id }) => `${slice} ${id}`)
  const bookingsOf = groupBy(bookings, ({ reference }) => reference)

  function* expectItem(slice: string, id: string | null, tookEffect: boolean) {
    const [item, ...others] = itemsFor(`${slice} ${id}`)
    if (!item || others.length > 0) yield `${slice} has ${item ? 'several items' : 'no item'} for ${id}`
    else if (!item.is_finished) yield `${slice} has not finished ${id}: ${item.error}`
    else if (item.state === 'done' && !tookEffect)
      yield `${slice} completed ${id}, but its effect is missing or doubled`
    else if (item.state !== 'done' && !item.error) yield `${slice} abandoned ${id} without a reason`
  }

  for (const { id, status, shipment_id, tracking_code, geocoding } of orders) {
    if (status === 'awaiting_payment') continue
    const codes = bookingsOf(id).map(({ trackingCode }) => trackingCode)
    yield* expectItem('book-courier', id, status === 'shipped' && codes.join() === tracking_code)
    yield* expectItem('geocode-address', shipment_id, geocoding !== 'pending')
    if (status === 'shipped') yield* expectItem('send-tracking-email', id, mails.has(`tracking-${id}.eml`))
  }
}

function* privacy({ diary }: Evidence) {
  yield* diary.foreignRows
}

/** Each gives a sentence for every violation that it finds. */
export const CHECKS = { stock, money, runs, acknowledged, events, outbound, privacy }

export type CheckName = keyof typeof CHECKS
