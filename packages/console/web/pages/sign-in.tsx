import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { request } from '../api.ts'
import { Problem } from '../parts/layout.tsx'
import { setToken } from '../session.ts'

export function SignInPage(): ReactNode {
  const signIn = useMutation({
    async mutationFn(form: FormData) {
      const token = String(form.get('token')).trim()
      await request('operator', undefined, token)
      setToken(token)
    },
  })
  return (
    <form className="sign-in card" action={(form) => signIn.mutate(form)}>
      <h1 className="brand">Tessaline console</h1>
      <label htmlFor="token">Operator token</label>
      <input id="token" name="token" type="password" autoComplete="off" required />
      <Problem text={signIn.error?.message} />
      <button type="submit">Sign in</button>
      <p className="note">
        Make one with
        <br />
        <code>tessaline token --type operator --id NAME</code>
      </p>
    </form>
  )
}
