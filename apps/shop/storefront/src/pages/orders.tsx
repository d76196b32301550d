import { keepPreviousData } from '@tanstack/react-query'
import { useGraphQuery } from '@tessaline/sdk/react'
import { useState } from 'react'
import { Redirect, useSearchParams } from 'wouter'
import { ProductArt } from '../components/product-art.tsx'
import { Empty, Failure, Loading } from '../components/states.tsx'
import { formatMoment, formatPrice } from '../format.ts'
import { session } from '../session.ts'

const PAGE_SIZE = 20

const STAGES = ['awaiting_payment', 'paid', 'shipped'] as const
const STAGE_NAMES = { awaiting_payment: 'Awaiting payment', paid: 'Paid', shipped: 'Shipped' }

export function OrdersPage() {
  const customer = session.use()
  if (!customer) return <Redirect to="/sign-in?next=/orders" replace />
  return (
    <>
      <title>My orders · Tessaline Supply</title>
      <div className="spread">
        <h1>My orders</h1>
        <p className="muted">Signed in as {customer.name}. This page updates by itself.</p>
      </div>
      <Orders />
    </>
  )
}

function Orders() {
  const [params] = useSearchParams()
  const [limit, setLimit] = useState(PAGE_SIZE)
  // There is no filter by customer here: the server's scope lets a caller reach only its own orders.
  const { data, error, refetch } = useGraphQuery(
    {
      entity: 'order',
      fields: ['*', 'shipment.*', 'lines.*', 'lines.product.shape', 'lines.product.color'],
      sort: { created_at: 'desc' },
      pagination: { limit },
    },
    { live: true, placeholderData: keepPreviousData },
  )

  if (!data && error) return <Failure title="Your orders did not load" retry={refetch} />
  if (!data) return <Loading label="Loading your orders" />
  if (data.length === 0) return <Empty title="No orders yet">When you check out, you can follow your order here.</Empty>

  const placed = data.find(({ number }) => number === params.get('placed'))
  return (
    <>
      {placed && <p className="success">Thank you. We have your order {placed.number}.</p>}
      <ul className="orders" aria-label="Orders">
        {data.map(({ id, number, status, created_at, total_cents, lines, shipment }) => (
          <li key={id} className="panel order">
            <div className="spread">
              <div>
                <h2>Order {number}</h2>
                <p className="muted">{formatMoment(created_at)}</p>
              </div>
              <span className={`badge ${status}`} role="status">
                {STAGE_NAMES[status]}
              </span>
            </div>
            <div className="progress">
              {STAGES.map((stage, index) => (
                <span key={stage} className={index <= STAGES.indexOf(status) ? 'done' : undefined} />
              ))}
            </div>
            <div className="order-body">
              <ul className="lines">
                {lines.map((line) => (
                  <li key={line.id}>
                    <ProductArt shape={line.product?.shape ?? ''} color={line.product?.color ?? 'gray'} />
                    <div>
                      {line.title}
                      <p className="muted">Quantity {line.quantity}</p>
                    </div>
                    {formatPrice(line.unit_cents * line.quantity)}
                  </li>
                ))}
              </ul>
              <dl>
                <dt>Total</dt>
                <dd>{formatPrice(total_cents)}</dd>
                <dt>Delivery to</dt>
                <dd>
                  {shipment?.address}
                  {shipment?.geocoding === 'found' && (
                    <p className="muted">
                      Near {shipment.latitude}, {shipment.longitude}
                    </p>
                  )}
                </dd>
                <dt>Tracking code</dt>
                <dd>{shipment?.tracking_code ?? 'Not shipped yet'}</dd>
              </dl>
            </div>
          </li>
        ))}
      </ul>
      {data.length === limit && (
        <button type="button" className="button narrow" onClick={() => setLimit(limit + PAGE_SIZE)}>
          Show older orders
        </button>
      )}
    </>
  )
}
