import type { JobSummary, TickSummary } from '@tessaline/core'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useApi } from '../api.ts'
import { Action } from '../parts/action.tsx'
import { Chain } from '../parts/chain.tsx'
import { Attempts, Facts, Heading, Loaded, Problem, Section } from '../parts/layout.tsx'
import { Listing, Table } from '../parts/listing.tsx'
import { Clipped, duration, Json, pageOf, Status, Time } from '../parts/values.tsx'

export function JobsPage({ status }: { status: string | undefined }): ReactNode {
  return (
    <>
      <Heading title="Jobs" />
      <Loaded from={useApi<JobSummary[]>('jobs')}>
        {(jobs) => (
          <Table
            rows={jobs}
            keyOf={(job) => job.name}
            columns={{
              Job: (job) => <b>{job.name}</b>,
              Schedule: (job) => <code>{job.schedule}</code>,
              'Time zone': (job) => job.timeZone,
              'Next tick': (job) => <Time value={job.nextTickAt} />,
              'Last tick': (job) => job.lastTick && <Status value={job.lastTick.status} />,
              '': (job) => <Action label="Run now" path="jobs/run" body={{ job: job.name }} />,
            }}
          />
        )}
      </Loaded>
      <Section title="History">
        <Listing<TickSummary>
          path="ticks"
          status={status}
          filters={{ job: 'Job' }}
          again={{ status: 'failed', label: 'Retry', path: 'ticks/retry', group: 'job' }}
          columns={{
            Job: (tick) => <Link href={pageOf('tick', tick.id)}>{tick.job}</Link>,
            Status: (tick) => <Status value={tick.status} />,
            Due: (tick) => <Time value={tick.scheduledAt} />,
            Took: (tick) => tick.durationMs !== null && duration(tick.durationMs),
            Outcome: (tick) => <Clipped text={tick.result == null ? tick.error : JSON.stringify(tick.result)} />,
          }}
        />
      </Section>
    </>
  )
}

export function TickPage({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useApi<TickSummary>(`ticks/${id}`)}>
      {(tick) => (
        <>
          <Heading kind="tick" title={tick.job} status={tick.status}>
            {tick.status === 'failed' && <Action label="Retry" path="ticks/retry" body={{ ids: [id] }} />}
          </Heading>
          {tick.status !== 'succeeded' && <Problem text={tick.error} />}
          <Facts
            facts={{
              Due: <Time value={tick.scheduledAt} />,
              By: tick.manual ? 'an operator' : 'the schedule',
              Finished: tick.finishedAt && <Time value={tick.finishedAt} />,
              Took: tick.durationMs !== null && duration(tick.durationMs),
            }}
          />
          <Attempts attempts={tick.failures} />
          <Chain kind="tick" id={id} />
          {tick.result != null && (
            <Section title="Result">
              <Json value={tick.result} />
            </Section>
          )}
        </>
      )}
    </Loaded>
  )
}
