import { useCommand, useGraphQuery } from '@tessaline/sdk/react'
import { useEffect } from 'react'
import { Link } from 'wouter'
import { cart, MAX_QUANTITY, setQuantity } from '../cart.ts'
import { ProductArt } from '../components/product-art.tsx'
import { Failure, Loading } from '../components/states.tsx'
import { Stock } from '../components/stock.tsx'
import { formatCount, formatPrice } from '../format.ts'
import { NotFoundPage } from './not-found.tsx'

export function ProductPage({ sku }: { sku: string }) {
  const quantities = cart.use()
  const { data, error, refetch } = useGraphQuery(
    { entity: 'product', fields: ['*', 'categories.name', 'inventory_item.available'], filters: { sku } },
    { live: true },
  )

  if (!data && error) return <Failure title="This product did not load" retry={refetch} />
  if (!data) return <Loading label="Loading the product" />
  const [product] = data
  if (!product) return <NotFoundPage />

  const available = product.inventory_item?.available ?? 0
  const inCart = quantities[product.id] ?? 0
  const canAdd = inCart < Math.min(available, MAX_QUANTITY)
  return (
    <article className="product">
      <title>{`${product.title} · Tessaline Supply`}</title>
      <ProductArt shape={product.shape} color={product.color} />
      <div>
        <p className="muted">{product.categories.map(({ name }) => name).join(' · ')}</p>
        <h1>{product.title}</h1>
        <p className="price">{formatPrice(product.price_cents)}</p>
        <p>{product.description}</p>
        <p className="spread">
          <Stock available={available} />
          <Views productId={product.id} />
        </p>
        <button
          type="button"
          className="button"
          aria-disabled={!canAdd}
          onClick={() => canAdd && setQuantity(product.id, inCart + 1)}
        >
          {available === 0 ? 'Sold out' : 'Add to cart'}
        </button>
        <div role="status">
          {inCart > 0 && (
            <p className="success spread">
              {inCart} in your cart <Link href="/cart">Go to cart</Link>
            </p>
          )}
        </div>
      </div>
    </article>
  )
}

/** A query of its own, so that the page works while the analytics service does not. */
function Views({ productId }: { productId: string }) {
  const { mutate: noteView } = useCommand('view-product')
  const { data } = useGraphQuery({ entity: 'product_stat', fields: ['views'], filters: { product_id: productId } })
  useEffect(() => noteView({ id: productId }), [noteView, productId])
  const views = data?.[0]?.views
  return views ? <span className="muted">{formatCount(views, 'view')}</span> : null
}
