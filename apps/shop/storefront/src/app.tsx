import { TessalineProvider } from '@tessaline/sdk/react'
import { Route, Switch } from 'wouter'
import { client } from './client.ts'
import { Layout } from './components/layout.tsx'
import { AccountPage } from './pages/account.tsx'
import { CartPage } from './pages/cart.tsx'
import { CatalogPage } from './pages/catalog.tsx'
import { NotFoundPage } from './pages/not-found.tsx'
import { OrdersPage } from './pages/orders.tsx'
import { ProductPage } from './pages/product.tsx'

export function App() {
  return (
    <Layout>
      <TessalineProvider client={client}>
        <Switch>
          <Route path="/" component={CatalogPage} />
          <Route path="/products/:sku">{({ sku }) => <ProductPage key={sku} sku={sku} />}</Route>
          <Route path="/cart" component={CartPage} />
          <Route path="/orders" component={OrdersPage} />
          <Route path="/sign-in">
            <AccountPage key="sign-in" action="sign-in" />
          </Route>
          <Route path="/sign-up">
            <AccountPage key="sign-up" action="sign-up" />
          </Route>
          <Route component={NotFoundPage} />
        </Switch>
      </TessalineProvider>
    </Layout>
  )
}
