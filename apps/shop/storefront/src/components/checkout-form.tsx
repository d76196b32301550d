import { useCommand } from '@tessaline/sdk/react'
import { type SubmitEvent, useState } from 'react'
import { useLocation } from 'wouter'
import { cart } from '../cart.ts'
import { Problem } from './states.tsx'

const METHODS = [
  { id: 'card', label: 'Test card', hint: 'Pays at once' },
  { id: 'transfer', label: 'Test bank transfer', hint: 'Confirmed a few seconds later' },
  { id: 'declined_card', label: 'Declined card', hint: 'The order is undone, and the stock goes back' },
  { id: 'flagged_card', label: 'Flagged card', hint: 'Charged, refused by the shop, then refunded' },
] as const

export function CheckoutForm({ lines, total }: { lines: { productId: string; quantity: number }[]; total: string }) {
  const [, navigate] = useLocation()
  const [paymentMethod, setPaymentMethod] = useState<(typeof METHODS)[number]['id']>('card')
  const checkout = useCommand('checkout', {
    onSuccess({ number }) {
      navigate(`/orders?placed=${number}`)
      cart.set({})
    },
  })

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    if (checkout.isPending) return
    const form = new FormData(event.currentTarget)
    checkout.mutate({ lines, paymentMethod, address: `${form.get('street')}, ${form.get('city')}` })
  }

  return (
    <form className="panel" aria-label="Checkout" onSubmit={submit}>
      <h2>Delivery</h2>
      <label className="field">
        Street address
        <input name="street" autoComplete="street-address" maxLength={180} required />
      </label>
      <label className="field">
        City and postcode
        <input name="city" autoComplete="address-level2" maxLength={100} required />
      </label>
      <fieldset className="methods">
        <legend>
          <h2>Payment</h2>
        </legend>
        {METHODS.map(({ id, label, hint }) => (
          <label key={id}>
            <input type="radio" name="method" checked={id === paymentMethod} onChange={() => setPaymentMethod(id)} />
            {label}
            <span className="muted">{hint}</span>
          </label>
        ))}
      </fieldset>
      {checkout.error && <Problem error={checkout.error} afterRefusal="No order was placed." />}
      <button type="submit" className="button" aria-disabled={checkout.isPending}>
        {checkout.isPending ? 'Paying…' : `Pay ${total}`}
      </button>
    </form>
  )
}
