import type { TessalineError } from '@tessaline/sdk'
import type { ReactNode } from 'react'
import { Link } from 'wouter'

export function Loading({ label, shape = 'rows' }: { label: string; shape?: 'rows' | 'grid' }) {
  const blocks = shape === 'grid' ? [1, 2, 3, 4, 5, 6, 7, 8] : [1, 2]
  return (
    <div className={`skeleton ${shape}`} role="status" aria-label={label}>
      {blocks.map((block) => (
        <div key={block} />
      ))}
    </div>
  )
}

export function Empty({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="state">
      <h2>{title}</h2>
      <p>{children}</p>
      <Link href="/" className="button">
        Browse all products
      </Link>
    </div>
  )
}

export function Failure({ title, retry }: { title: string; retry: () => unknown }) {
  return (
    <div className="state" role="alert">
      <h2>{title}</h2>
      <p>The shop did not answer. Check your connection, then try again.</p>
      <button type="button" className="button" onClick={() => retry()}>
        Try again
      </button>
    </div>
  )
}

/** Why a command failed. After a fault, unlike a refusal, nobody can say yet whether it took effect. */
export function Problem({ error, afterRefusal }: { error: TessalineError; afterRefusal?: string }) {
  const isFault = ['NETWORK', 'UNAVAILABLE', 'INTERNAL'].includes(error.code)
  const reason = error.issues?.map(({ message }) => message).join('. ') || error.message
  return (
    <p className="problem" role="alert">
      {isFault
        ? 'The shop did not answer properly, so this may or may not have gone through.'
        : `${reason}. ${afterRefusal ?? ''}`}
    </p>
  )
}
