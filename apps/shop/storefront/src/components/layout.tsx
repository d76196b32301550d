import { type ReactNode, useEffect, useRef } from 'react'
import { Link, useLocation } from 'wouter'
import { cart } from '../cart.ts'
import { session } from '../session.ts'

export function Layout({ children }: { children: ReactNode }) {
  const [path, navigate] = useLocation()
  const customer = session.use()
  const items = Object.values(cart.use()).reduce((sum, quantity) => sum + quantity, 0)
  const main = useRef<HTMLElement>(null)
  const shownPath = useRef(path)
  const to = (href: string) => ({ href, 'aria-current': path === href ? ('page' as const) : undefined })

  // A page change loads no document, so the focus and the scroll position must be moved by hand.
  useEffect(() => {
    if (shownPath.current === path) return
    shownPath.current = path
    main.current?.focus({ preventScroll: true })
    scrollTo(0, 0)
  }, [path])

  function signOut() {
    navigate('/')
    cart.set({})
    session.set(null)
  }

  return (
    <>
      <a className="skip" href="#main">
        Skip to content
      </a>
      <header>
        <p className="notice">A sample shop: nothing is really sold.</p>
        <div className="masthead wrap">
          <Link href="/" className="brand">
            <img src="/icon.svg" alt="" width="26" height="26" />
            Tessaline Supply
          </Link>
          <nav aria-label="Main">
            <Link {...to('/')}>Shop</Link>
            {customer ? (
              <>
                <Link {...to('/orders')}>My orders</Link>
                <button type="button" className="link" onClick={signOut}>
                  Sign out
                </button>
              </>
            ) : (
              <Link {...to('/sign-in')}>Sign in</Link>
            )}
            <Link {...to('/cart')}>
              Cart <span className="count">{items}</span>
            </Link>
          </nav>
        </div>
      </header>
      <main id="main" className="wrap" ref={main} tabIndex={-1}>
        {children}
      </main>
      <footer>
        <div className="wrap">
          <strong>Tessaline Supply</strong>
          <p>Built on Tessaline. Payments, the courier, geocoding and view counts come from stand-in services.</p>
        </div>
      </footer>
    </>
  )
}
