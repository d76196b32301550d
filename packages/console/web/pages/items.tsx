import type { ItemDetails, ItemSummary } from '@tessaline/core'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useApi } from '../api.ts'
import { Action } from '../parts/action.tsx'
import { Chain } from '../parts/chain.tsx'
import { Attempts, Facts, Heading, Loaded, Problem, Section } from '../parts/layout.tsx'
import { Listing } from '../parts/listing.tsx'
import { Clipped, EventLink, Json, pageOf, Status, Time } from '../parts/values.tsx'

export function ItemsPage({ status }: { status: string | undefined }): ReactNode {
  return (
    <>
      <Heading title="Outbound items" />
      <Listing<ItemSummary>
        path="items"
        status={status}
        filters={{ slice: 'Slice', itemId: 'Item id' }}
        again={{ status: 'abandoned', label: 'Redrive', path: 'items/redrive', group: 'slice' }}
        columns={{
          Slice: (item) => <Link href={pageOf('item', item.id)}>{item.slice}</Link>,
          Item: (item) => <Clipped text={item.itemId} />,
          Status: (item) => <Status value={item.status} />,
          Failures: (item) => item.failures || '',
          Collected: (item) => <Time value={item.createdAt} />,
          'Last error': (item) => <Clipped text={item.lastError} />,
        }}
      />
    </>
  )
}

export function ItemPage({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useApi<ItemDetails>(`items/${id}`)}>
      {(item) => (
        <>
          <Heading kind="outbound item" title={item.slice} status={item.status}>
            {item.status === 'abandoned' && <Action label="Redrive" path="items/redrive" body={{ ids: [id] }} />}
            {item.status === 'abandoned' && item.result && (
              <Action
                label="Call again"
                path="items/redrive"
                body={{ ids: [id], repeatCall: true }}
                question="Forget the stored answer, and call the outside service again?"
              />
            )}
          </Heading>
          {item.status !== 'completed' && <Problem text={item.lastError} />}
          <Facts
            facts={{
              Item: item.itemId,
              Event: <EventLink id={item.eventId} />,
              Collected: <Time value={item.createdAt} />,
              'Next attempt': item.nextAttemptAt && <Time value={item.nextAttemptAt} />,
              Finished: item.finishedAt && <Time value={item.finishedAt} />,
              'Lapsed leases': item.lapses,
            }}
          />
          <Attempts attempts={item.attempts} />
          <Chain kind="item" id={id} />
          <Section title="Payload">
            <Json value={item.payload} />
          </Section>
          {item.result && (
            <Section title="Command returned">
              <Json value={item.result} />
            </Section>
          )}
          {item.ignoredPayloads.length > 0 && (
            <Section title="Later payloads that differed">
              <Json value={item.ignoredPayloads} />
            </Section>
          )}
        </>
      )}
    </Loaded>
  )
}
