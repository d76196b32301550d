import type { RunDetail, RunSummary } from '@tessaline/core'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useApi, type Wire } from '../api.ts'
import { Action } from '../parts/action.tsx'
import { Chain } from '../parts/chain.tsx'
import { Facts, Heading, Loaded, Problem, Section } from '../parts/layout.tsx'
import { Listing } from '../parts/listing.tsx'
import { between, Clipped, Json, pageOf, Status, Time } from '../parts/values.tsx'

/** Most steps occur once, so only repeats show their number. */
const FIRST_OCCURRENCE = / #1(?= >|$)/g

function startedBy({ actor, cause }: Wire<RunSummary>): string {
  if (actor) return `${actor.type} ${actor.id}`
  return cause ? `${cause.kind} ${cause.name}` : ''
}

export function RunsPage({ status }: { status: string | undefined }): ReactNode {
  return (
    <>
      <Heading title="Runs" />
      <Listing<RunSummary>
        path="runs"
        status={status}
        filters={{ name: 'Command', actorId: 'Caller id' }}
        again={{ status: 'needs_attention', label: 'Retry', path: 'runs/retry', group: 'name' }}
        columns={{
          Command: (run) => <Link href={pageOf('run', run.id)}>{run.name}</Link>,
          Status: (run) => <Status value={run.status} />,
          By: (run) => <Clipped text={startedBy(run)} />,
          Started: (run) => <Time value={run.startedAt} />,
          Took: (run) => between(run.startedAt, run.endedAt),
          Error: (run) => <Clipped text={run.problems[0] ?? run.error?.message} />,
        }}
      />
    </>
  )
}

function RunActions({ run: { id, status, cancelRequested } }: { run: Wire<RunDetail> }): ReactNode {
  const isOpen = status === 'running' || status === 'waiting' || status === 'needs_attention'
  return (
    <>
      {status === 'needs_attention' && <Action label="Retry" path="runs/retry" body={{ ids: [id] }} />}
      {status === 'needs_attention' && (
        <Action
          label="Mark resolved"
          path={`runs/${id}/resolve`}
          question="Close this run, and leave what it did as it is?"
        />
      )}
      {isOpen && !cancelRequested && (
        <Action label="Cancel and undo" path={`runs/${id}/cancel`} question="Cancel this run, and undo its steps?" />
      )}
    </>
  )
}

function Steps({ run }: { run: Wire<RunDetail> }): ReactNode {
  return (
    <Section title="Steps">
      <ol className="timeline card">
        {run.steps.map((step) => (
          <li key={step.name}>
            <div>
              <b>{step.name.replace(FIRST_OCCURRENCE, '')}</b> <Status value={step.status} />
              <span className="note">
                +{between(run.startedAt, step.startedAt)}
                {step.endedAt && step.endedAt !== step.startedAt && `, took ${between(step.startedAt, step.endedAt)}`}
              </span>
            </div>
            {step.error && <pre>{step.error}</pre>}
            {step.result !== undefined && (
              <details>
                <summary>Result</summary>
                <Json value={step.result} />
              </details>
            )}
          </li>
        ))}
      </ol>
    </Section>
  )
}

export function RunPage({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useApi<RunDetail>(`runs/${id}`)}>
      {(run) => (
        <>
          <Heading kind={run.kind === 'operator' ? 'operator action' : 'run'} title={run.name} status={run.status}>
            <RunActions run={run} />
          </Heading>
          {[run.error?.message, ...run.problems].map((text) => (
            <Problem key={text ?? ''} text={text} />
          ))}
          <Facts
            facts={{
              Id: run.id,
              Context: run.context,
              By: startedBy(run),
              Started: <Time value={run.startedAt} />,
              Took: between(run.startedAt, run.endedAt),
              Wakes: run.wakesAt && <Time value={run.wakesAt} />,
              'Error code': run.error?.code,
            }}
          />
          {run.steps.length > 0 && <Steps run={run} />}
          <Chain kind="run" id={id} />
          {run.input !== undefined && (
            <Section title="Input">
              <Json value={run.input} />
            </Section>
          )}
          {Object.keys(run.rows).length > 0 && (
            <Section title="Rows">
              <Json value={run.rows} />
            </Section>
          )}
        </>
      )}
    </Loaded>
  )
}
