import type { App } from '@tessaline/app'

const DEMO_PASSWORD = 'demo-password'
const DEMO_ACCOUNTS = [
  { email: 'demo-a@example.com', name: 'Demo Account A' },
  { email: 'demo-b@example.com', name: 'Demo Account B' },
]

/** Fills an empty shop with sample products and demo accounts, and prints things to try. For development only. */
export async function welcome(app: App, url: string): Promise<void> {
  await app.command.seedCatalog({})
  for (const account of DEMO_ACCOUNTS) {
    const [known] = await app.query.graph({ entity: 'customer', filters: { email: account.email } })
    if (!known) await app.command.signUp({ ...account, password: DEMO_PASSWORD })
  }

  const admin = await app.auth.issue({ id: 'demo-admin', type: 'admin', expiresIn: 24 * 3600 })
  const post = (path: string, body: object) =>
    `curl ${url}/api/admin/${path} -H "authorization: Bearer $ADMIN" -H 'content-type: application/json' \\
    -d '${JSON.stringify(body)}'`
  const sku = `CUP-${Date.now().toString(36).toUpperCase()}`

  console.log(`
The shop is open at ${url}
Payments, the courier, geocoding and analytics are stand-ins on loopback.
Demo accounts: ${DEMO_ACCOUNTS.map(({ email }) => email).join(' and ')}, with the password "${DEMO_PASSWORD}".

  # Search the catalog.
  curl '${url}/api/store/catalog?search=mug'

  # Create a product. A subscriber then gives it an inventory item.
  ADMIN=${admin}
  ${post('command/create-product', { sku, title: 'Espresso Cup', priceCents: 1600, categories: ['Kitchen'] })}

  # See both, through a named query and through the graph.
  curl '${url}/api/admin/list-products?limit=1' -H "authorization: Bearer $ADMIN"
  ${post('graph', { entity: 'product', filters: { sku }, fields: ['title', 'categories.name', 'inventory_item.*'] })}
`)
}
