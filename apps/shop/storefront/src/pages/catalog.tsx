import { keepPreviousData } from '@tanstack/react-query'
import { useGraphQuery, useQuery } from '@tessaline/sdk/react'
import { useState } from 'react'
import { Link, useSearchParams } from 'wouter'
import { ProductArt } from '../components/product-art.tsx'
import { Empty, Failure, Loading } from '../components/states.tsx'
import { Stock } from '../components/stock.tsx'
import { formatCount, formatPrice } from '../format.ts'

const PAGE_SIZE = 24

export function CatalogPage() {
  const [params, setParams] = useSearchParams()
  const category = params.get('category') ?? undefined
  const search = params.get('search') ?? ''
  const categories = useGraphQuery({ entity: 'category', fields: ['name'], sort: { name: 'asc' } })
  const paramsWith = (change: { category?: string | undefined; search?: string }) =>
    new URLSearchParams(
      Object.entries({ category, search, ...change }).flatMap(([key, value]) => (value ? [[key, value]] : [])),
    )

  return (
    <>
      <title>Tessaline Supply</title>
      <section className="hero">
        <div>
          <h1>Good things for every day</h1>
          <p>Stoneware, steel and linen for the kitchen, the desk and the windowsill. Delivery is free.</p>
        </div>
        <div className="shelf">
          <ProductArt shape="teapot" color="#55765f" />
          <ProductArt shape="lamp" color="#d39a2e" />
          <ProductArt shape="planter" color="#b9573f" />
        </div>
      </section>
      <div className="toolbar">
        <nav className="chips" aria-label="Categories">
          {[undefined, ...(categories.data ?? []).map(({ name }) => name)].map((name) => (
            <Link
              key={name ?? ''}
              href={`/?${paramsWith({ category: name })}`}
              aria-current={name === category || undefined}
            >
              {name ?? 'All'}
            </Link>
          ))}
        </nav>
        <search>
          <input
            type="search"
            aria-label="Search products"
            placeholder="Search products"
            maxLength={100}
            value={search}
            onChange={(event) => setParams(paramsWith({ search: event.target.value }), { replace: true })}
          />
        </search>
      </div>
      <Products category={category} search={search.trim()} />
    </>
  )
}

function Products({ category, search }: { category: string | undefined; search: string }) {
  const [limit, setLimit] = useState(PAGE_SIZE)
  const { data, error, refetch } = useQuery(
    'catalog',
    { category, search, limit },
    { placeholderData: keepPreviousData },
  )

  if (error) return <Failure title="The products did not load" retry={refetch} />
  if (!data) return <Loading label="Loading products" shape="grid" />
  if (data.count === 0) return <Empty title="No products match">Try another word, or another category.</Empty>
  return (
    <>
      <p className="muted" role="status">
        {formatCount(data.count, 'product')}
      </p>
      <ul className="grid" aria-label="Products">
        {data.products.map((product) => (
          <li key={product.id}>
            <Link href={`/products/${product.sku}`} className="tile">
              <ProductArt shape={product.shape} color={product.color} />
              <h2>{product.title}</h2>
              <p className="spread">
                {formatPrice(product.price_cents)} <Stock available={product.inventory_item?.available ?? 0} />
              </p>
            </Link>
          </li>
        ))}
      </ul>
      {data.count > limit && (
        <button type="button" className="button narrow" onClick={() => setLimit(limit + PAGE_SIZE)}>
          Show more
        </button>
      )}
    </>
  )
}
