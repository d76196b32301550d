import { createClient } from '@tessaline/sdk'
import { TessalineProvider, useCommand, useGraphQuery, useQuery } from '@tessaline/sdk/react'
import { createElement as h, StrictMode, useState } from 'react'
import { createRoot } from 'react-dom/client'

let token = new URLSearchParams(location.search).get('token')
const client = createClient({ context: 'store', getToken: () => token })
const ORDERS = { entity: 'order', fields: ['note'], countMode: 'exact' }

const show = (id: string, { data, error, isPending }) =>
  h('p', { id }, error ? error.code : isPending ? 'loading' : JSON.stringify(data))

function LiveOrders({ id }) {
  return show(id, useGraphQuery(ORDERS, { live: true }))
}

function Page() {
  const [shown, setShown] = useState(2)
  const orders = useGraphQuery(ORDERS)
  const order = useCommand('place-order')
  const button = (name: string, onClick: () => void) => h('button', { type: 'button', onClick }, name)
  return h(
    'main',
    null,
    show('me', useQuery('me')),
    show('orders', orders),
    h('p', { id: 'count' }, orders.count),
    show('products', useGraphQuery({ entity: 'product', filters: { sku: 'none' } })),
    shown > 0 && h(LiveOrders, { id: 'live' }),
    shown > 1 && h(LiveOrders, { id: 'twin' }),
    h('p', { id: 'run', title: order.runId }, [order.status, order.runStatus, order.error?.code].join(' ').trim()),
    button('Order', () => order.mutate({ note: 'now' })),
    button('Pay', () => order.mutate({ note: 'later', pay: true })),
    button('Fewer', () => setShown(shown - 1)),
    button('More', () => setShown(shown + 1)),
    button('Sign out', () => {
      token = null
      client.reset()
    }),
  )
}

createRoot(document.querySelector('div')).render(h(StrictMode, null, h(TessalineProvider, { client }, h(Page))))
