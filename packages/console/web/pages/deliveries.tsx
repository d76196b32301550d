import type { Delivery, Message, SubscriberSummary } from '@tessaline/core'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useApi } from '../api.ts'
import { Action } from '../parts/action.tsx'
import { Chain } from '../parts/chain.tsx'
import { Attempts, Facts, Heading, Loaded, Problem, Section } from '../parts/layout.tsx'
import { Listing, Table } from '../parts/listing.tsx'
import { Clipped, EventLink, Json, pageOf, Status, Time } from '../parts/values.tsx'

function Subscribers(): ReactNode {
  return (
    <Section title="Subscribers">
      <Loaded from={useApi<SubscriberSummary[]>('subscribers', {}, 5000)}>
        {(subscribers) => (
          <Table
            rows={subscribers}
            keyOf={({ name }) => name}
            columns={{
              Subscriber: ({ name }) => <b>{name}</b>,
              Events: ({ events }) => <Clipped text={events.join(', ')} />,
              Pending: ({ pending }) => pending || '',
              Dead: ({ dead }) => dead || '',
              'Worker last seen': ({ lastSeenAt }) => <Time value={lastSeenAt} />,
              '': ({ name, isDefined, events }) =>
                !isDefined &&
                events.length > 0 && (
                  <Action
                    label="Unsubscribe"
                    path="subscribers/unsubscribe"
                    body={{ subscriber: name }}
                    question={`"${name}" is not in this app's code. Make no more deliveries for it?`}
                  />
                ),
            }}
          />
        )}
      </Loaded>
    </Section>
  )
}

export function DeliveriesPage({ status }: { status: string | undefined }): ReactNode {
  return (
    <>
      <Heading title="Deliveries" />
      <Listing<Delivery>
        path="deliveries"
        status={status}
        filters={{ subscriber: 'Subscriber' }}
        again={{ status: 'dead', label: 'Redrive', path: 'deliveries/redrive', group: 'subscriber' }}
        columns={{
          Subscriber: ({ id, subscriber }) => <Link href={pageOf('delivery', id)}>{subscriber}</Link>,
          Event: ({ event }) => <Clipped text={event.eventName} />,
          Status: (delivery) => <Status value={delivery.isRunning ? 'running' : delivery.status} />,
          Failures: ({ failures }) => failures || '',
          Emitted: ({ event }) => <Time value={event.metadata.timestamp} />,
          'Last error': ({ error }) => <Clipped text={error} />,
        }}
      />
      <Subscribers />
    </>
  )
}

export function DeliveryPage({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useApi<Delivery>(`deliveries/${id}`)}>
      {({ event, status, ...delivery }) => (
        <>
          <Heading kind="delivery" title={delivery.subscriber} status={delivery.isRunning ? 'running' : status}>
            {status === 'dead' && <Action label="Redrive" path="deliveries/redrive" body={{ ids: [id] }} />}
            {status === 'dead' && (
              <Action
                label="Discard"
                path="deliveries/discard"
                body={{ ids: [id] }}
                question="Delete this dead letter for good?"
              />
            )}
          </Heading>
          {status !== 'done' && <Problem text={delivery.error} />}
          <Facts
            facts={{
              Event: <EventLink id={event.metadata.id}>{event.eventName}</EventLink>,
              Emitted: <Time value={event.metadata.timestamp} />,
              Due: status === 'pending' && <Time value={delivery.dueAt} />,
              Ended: delivery.endedAt && <Time value={delivery.endedAt} />,
              'Lapsed leases': delivery.lapses,
            }}
          />
          <Attempts attempts={delivery.history} />
          <Chain kind="delivery" id={id} />
          <Section title="Event data">
            <Json value={event.data} />
          </Section>
        </>
      )}
    </Loaded>
  )
}

export function EventPage({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useApi<Message>(`events/${id}`)}>
      {({ eventName, data, metadata }) => (
        <>
          <Heading kind="event" title={eventName} />
          <Facts
            facts={{
              Id: id,
              Emitted: <Time value={metadata.timestamp} />,
              Source: metadata.source,
              'Source id': metadata.sourceId,
            }}
          />
          <Chain kind="event" id={id} />
          <Section title="Data">
            <Json value={data} />
          </Section>
        </>
      )}
    </Loaded>
  )
}
