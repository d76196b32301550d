import type { UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Status, Time } from './values.tsx'

export function Heading({
  kind,
  title,
  status,
  children,
}: {
  kind?: string
  title: string
  status?: string
  children?: ReactNode
}): ReactNode {
  return (
    <header>
      <div>
        {kind && <span className="kind">{kind}</span>}
        <h1>
          {title} {status && <Status value={status} />}
        </h1>
      </div>
      <div className="actions">{children}</div>
    </header>
  )
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  )
}

export function Problem({ text }: { text: string | null | undefined }): ReactNode {
  return text ? (
    <p className="problem" role="alert">
      {text}
    </p>
  ) : null
}

/** Shows a query's last data, under its error if it has one. */
export function Loaded<Data>({
  from,
  children,
}: {
  from: UseQueryResult<Data>
  children: (data: Data) => ReactNode
}): ReactNode {
  return (
    <>
      <Problem text={from.error?.message} />
      {from.data !== undefined ? children(from.data) : !from.error && <p className="note">Loading…</p>}
    </>
  )
}

/** Facts with no value are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="card">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  )
}

export function Attempts({
  attempts,
}: {
  attempts: readonly { attempt: number; at: string | number; error: string | null }[]
}): ReactNode {
  if (attempts.length === 0) return null
  return (
    <Section title="Attempts">
      <ol className="timeline card">
        {attempts.map(({ attempt, at, error }) => (
          <li key={`${attempt} ${at}`}>
            <div>
              <b>Attempt {attempt}</b> <Status value={error === null ? 'succeeded' : 'failed'} /> <Time value={at} />
            </div>
            {error && <pre>{error}</pre>}
          </li>
        ))}
      </ol>
    </Section>
  )
}
