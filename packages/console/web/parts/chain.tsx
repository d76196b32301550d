import type { ReactNode } from 'react'
import { Link } from 'wouter'
import type { ChainKind, ChainLink } from '../../src/chain.ts'
import { useApi } from '../api.ts'
import { Loaded, Section } from './layout.tsx'
import { pageOf, Status } from './values.tsx'

function Branch({ link, here }: { link: ChainLink; here: string }): ReactNode {
  const href = pageOf(link.kind, link.id)
  return (
    <li>
      <span className="kind">{link.kind}</span>{' '}
      {href === here ? <b>{link.name}</b> : <Link href={href}>{link.name}</Link>}{' '}
      {link.status && <Status value={link.status} />}
      {(link.effects.length > 0 || link.hasMore) && (
        <ul>
          {link.effects.map((effect) => (
            <Branch key={`${effect.kind} ${effect.id}`} link={effect} here={here} />
          ))}
          {link.hasMore && <li className="note">and more</li>}
        </ul>
      )}
    </li>
  )
}

export function Chain({ kind, id }: { kind: ChainKind; id: string }): ReactNode {
  const chain = useApi<ChainLink>(`chain/${kind}/${id}`, {}, 5000)
  return (
    <Section title="Cause and effect">
      <Loaded from={chain}>
        {(root) => (
          <ul className="chain card">
            <Branch link={root} here={pageOf(kind, id)} />
          </ul>
        )}
      </Loaded>
    </Section>
  )
}
