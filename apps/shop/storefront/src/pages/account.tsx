import { useCommand } from '@tessaline/sdk/react'
import type { SubmitEvent } from 'react'
import { Link, Redirect, useSearchParams } from 'wouter'
import { Problem } from '../components/states.tsx'
import { session } from '../session.ts'

const WORDS = {
  'sign-in': { title: 'Sign in', other: '/sign-up', ask: 'New here?', offer: 'Create an account' },
  'sign-up': { title: 'Create an account', other: '/sign-in', ask: 'Already have an account?', offer: 'Sign in' },
}

export function AccountPage({ action }: { action: keyof typeof WORDS }) {
  const [params] = useSearchParams()
  const signIn = useCommand('sign-in', { onSuccess: session.set })
  const signUp = useCommand('sign-up', { onSuccess: session.set })
  const isNew = action === 'sign-up'
  const { isPending, error } = isNew ? signUp : signIn
  const { title, other, ask, offer } = WORDS[action]

  if (session.use())
    return <Redirect to={['/cart', '/orders'].find((path) => path === params.get('next')) ?? '/'} replace />

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    if (isPending) return
    const form = new FormData(event.currentTarget)
    const credentials = { email: String(form.get('email')), password: String(form.get('password')) }
    if (isNew) signUp.mutate({ ...credentials, name: String(form.get('name')) })
    else signIn.mutate(credentials)
  }

  return (
    <form className="panel narrow" method="post" onSubmit={submit}>
      <title>{`${title} · Tessaline Supply`}</title>
      <h1>{title}</h1>
      {isNew && (
        <label className="field">
          Name
          <input name="name" autoComplete="name" maxLength={100} required />
        </label>
      )}
      <label className="field">
        Email address
        <input name="email" type="email" autoComplete="email" required />
      </label>
      <label className="field">
        <span className="spread">Password {isNew && <span className="muted">At least 8 characters</span>}</span>
        <input
          name="password"
          type="password"
          autoComplete={isNew ? 'new-password' : 'current-password'}
          minLength={isNew ? 8 : 1}
          required
        />
      </label>
      {error && <Problem error={error} />}
      <button type="submit" className="button" aria-disabled={isPending}>
        {isPending ? 'One moment…' : title}
      </button>
      <p className="muted">
        {ask} <Link href={`${other}?${params}`}>{offer}</Link>
      </p>
    </form>
  )
}
