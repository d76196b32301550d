import { keepPreviousData } from '@tanstack/react-query'
import { useGraphQuery } from '@tessaline/sdk/react'
import { Link } from 'wouter'
import { cart, MAX_QUANTITY, setQuantity } from '../cart.ts'
import { CheckoutForm } from '../components/checkout-form.tsx'
import { ProductArt } from '../components/product-art.tsx'
import { Empty, Failure, Loading } from '../components/states.tsx'
import { Stock } from '../components/stock.tsx'
import { formatPrice } from '../format.ts'
import { session } from '../session.ts'

const QUANTITIES = Array.from({ length: MAX_QUANTITY }, (_, index) => index + 1)

export function CartPage() {
  return (
    <>
      <title>Your cart · Tessaline Supply</title>
      <h1>Your cart</h1>
      <Cart />
    </>
  )
}

function Cart() {
  const quantities = cart.use()
  const customer = session.use()
  const { data, error, refetch } = useGraphQuery(
    { entity: 'product', fields: ['*', 'inventory_item.available'], filters: { id: Object.keys(quantities) } },
    { live: true, placeholderData: keepPreviousData },
  )

  if (!data && error) return <Failure title="Your cart did not load" retry={refetch} />
  if (!data) return <Loading label="Loading your cart" />
  const lines = data
    .map((product) => ({ product, quantity: quantities[product.id] ?? 0 }))
    .filter((line) => line.quantity > 0)
  if (lines.length === 0) return <Empty title="Your cart is empty">What you add will wait for you here.</Empty>

  const total = formatPrice(lines.reduce((sum, { product, quantity }) => sum + product.price_cents * quantity, 0))
  return (
    <div className="checkout">
      <section className="panel" aria-label="Items">
        <ul className="lines">
          {lines.map(({ product, quantity }) => (
            <li key={product.id}>
              <ProductArt shape={product.shape} color={product.color} />
              <div>
                <Link href={`/products/${product.sku}`}>{product.title}</Link>
                <p>
                  <Stock available={product.inventory_item?.available ?? 0} />
                </p>
                <div className="quantity">
                  <select
                    aria-label={`Quantity of ${product.title}`}
                    value={quantity}
                    onChange={(event) => setQuantity(product.id, Number(event.target.value))}
                  >
                    {QUANTITIES.map((choice) => (
                      <option key={choice}>{choice}</option>
                    ))}
                  </select>
                  <button
                    type="button"
                    className="link muted"
                    aria-label={`Remove ${product.title}`}
                    onClick={() => setQuantity(product.id, 0)}
                  >
                    Remove
                  </button>
                </div>
              </div>
              {formatPrice(product.price_cents * quantity)}
            </li>
          ))}
        </ul>
        <p className="spread total">
          Total <span>{total}</span>
        </p>
      </section>
      {customer ? (
        <CheckoutForm
          total={total}
          lines={lines.map(({ product, quantity }) => ({ productId: product.id, quantity }))}
        />
      ) : (
        <section className="panel">
          <h2>Checkout</h2>
          <p>With an account you can pay, and then follow your order to your door.</p>
          <Link href="/sign-in?next=/cart" className="button">
            Sign in to check out
          </Link>
          <p className="muted">
            New here? <Link href="/sign-up?next=/cart">Create an account</Link>
          </p>
        </section>
      )}
    </div>
  )
}
