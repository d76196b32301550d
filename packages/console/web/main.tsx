import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { createRoot } from 'react-dom/client'
import { Link, Route, Router, Switch, useLocation } from 'wouter'
import { useHashLocation } from 'wouter/use-hash-location'
import { DeliveriesPage, DeliveryPage, EventPage } from './pages/deliveries.tsx'
import { GraphPage } from './pages/graph.tsx'
import { ItemPage, ItemsPage } from './pages/items.tsx'
import { JobsPage, TickPage } from './pages/jobs.tsx'
import { OverviewPage } from './pages/overview.tsx'
import { RunPage, RunsPage } from './pages/runs.tsx'
import { SignInPage } from './pages/sign-in.tsx'
import { setToken, takeTokenFromLink, useToken } from './session.ts'

const SECTIONS = [
  ['/', 'Overview'],
  ['/runs', 'Runs'],
  ['/deliveries', 'Deliveries'],
  ['/items', 'Outbound'],
  ['/jobs', 'Jobs'],
  ['/graph', 'Event graph'],
] as const

const client = new QueryClient()

function Console(): ReactNode {
  const [location] = useLocation()
  if (!useToken()) return <SignInPage />
  const section = `/${location.split('/')[1]}`
  const signOut = (): void => {
    setToken(null)
    client.clear()
  }
  return (
    <div className="shell">
      <nav aria-label="Sections">
        <strong className="brand">Tessaline</strong>
        {SECTIONS.map(([href, label]) => (
          <Link key={href} href={href} aria-current={href === section ? 'page' : undefined}>
            {label}
          </Link>
        ))}
        <button type="button" onClick={signOut}>
          Sign out
        </button>
      </nav>
      <main key={location}>
        <Switch>
          <Route path="/" component={OverviewPage} />
          <Route path="/runs/:status?">{({ status }) => <RunsPage status={status} />}</Route>
          <Route path="/deliveries/:status?">{({ status }) => <DeliveriesPage status={status} />}</Route>
          <Route path="/items/:status?">{({ status }) => <ItemsPage status={status} />}</Route>
          <Route path="/jobs/:status?">{({ status }) => <JobsPage status={status} />}</Route>
          <Route path="/runs/id/:id">{({ id }) => <RunPage id={id} />}</Route>
          <Route path="/deliveries/id/:id">{({ id }) => <DeliveryPage id={id} />}</Route>
          <Route path="/deliveries/event/:id">{({ id }) => <EventPage id={id} />}</Route>
          <Route path="/items/id/:id">{({ id }) => <ItemPage id={id} />}</Route>
          <Route path="/jobs/id/:id">{({ id }) => <TickPage id={id} />}</Route>
          <Route path="/graph" component={GraphPage} />
          <Route>
            <p className="note">There is no such page.</p>
          </Route>
        </Switch>
      </main>
    </div>
  )
}

takeTokenFromLink()
addEventListener('hashchange', takeTokenFromLink)
createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={client}>
    <Router hook={useHashLocation}>
      <Console />
    </Router>
  </QueryClientProvider>,
)
