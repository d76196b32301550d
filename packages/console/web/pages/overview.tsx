import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import type { Overview, WorkState } from '../../src/overview.ts'
import { useApi, type Wire } from '../api.ts'
import { Heading, Loaded } from '../parts/layout.tsx'
import { duration, Time } from '../parts/values.tsx'

const KINDS = [
  { key: 'runs', title: 'Runs', stuck: 'needs_attention', stuckLabel: 'Runs that need attention' },
  { key: 'deliveries', title: 'Deliveries', stuck: 'dead', stuckLabel: 'Dead letters' },
  { key: 'items', title: 'Outbound', stuck: 'abandoned', stuckLabel: 'Abandoned items' },
  { key: 'jobs', title: 'Jobs', stuck: 'failed', stuckLabel: 'Failed ticks' },
] as const

const WINDOWS = { 15: 'Last 15 minutes', 60: 'Last hour', 1440: 'Last 24 hours' }
const HEIGHT = 20

function Activity({ overview, work }: { overview: Wire<Overview>; work: Wire<WorkState> }): ReactNode {
  const { bucketMs, sinceMs } = overview
  const slots = sinceMs / bucketMs
  const peak = Math.max(1, ...work.activity.map(({ succeeded, failed }) => succeeded + failed))
  return (
    <svg
      className="activity"
      viewBox={`0 0 ${slots + 1} ${HEIGHT}`}
      preserveAspectRatio="none"
      role="img"
      aria-label="What ended over time"
    >
      {work.activity.map(({ at, succeeded, failed }) => {
        const x = slots - Math.floor((Date.parse(overview.now) - Date.parse(at)) / bucketMs)
        const [good, bad] = [(succeeded / peak) * HEIGHT, (failed / peak) * HEIGHT]
        return (
          <g key={at}>
            <title>{`${new Date(at).toLocaleTimeString()}: ${succeeded} succeeded, ${failed} failed`}</title>
            <rect className="good" x={x} width={0.8} y={HEIGHT - good - bad} height={good} />
            <rect className="bad" x={x} width={0.8} y={HEIGHT - bad} height={bad} />
          </g>
        )
      })}
    </svg>
  )
}

function Figures({ work: { backlog, activity } }: { work: Wire<WorkState> }): ReactNode {
  const total = (outcome: 'succeeded' | 'failed'): string =>
    activity.reduce((sum, bucket) => sum + bucket[outcome], 0).toLocaleString()
  const figures = {
    Succeeded: total('succeeded'),
    Failed: total('failed'),
    Backlog: backlog.waiting.toLocaleString(),
    'Oldest waiting': backlog.oldestWaitingAt ? <Time value={backlog.oldestWaitingAt} /> : '–',
  }
  return (
    <dl className="figures">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

export function OverviewPage(): ReactNode {
  const [minutes, setMinutes] = useState('60')
  const overview = useApi<Overview>('overview', { minutes }, 5000)
  return (
    <>
      <Heading title="Overview">
        <select aria-label="Period" value={minutes} onChange={({ target }) => setMinutes(target.value)}>
          {Object.entries(WINDOWS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </Heading>
      <Loaded from={overview}>
        {(data) => {
          const stuck = KINDS.filter(({ key }) => data[key].backlog.needsAttention > 0)
          return (
            <>
              <div className="attention">
                {stuck.length === 0 && <p className="calm">Nothing needs attention.</p>}
                {stuck.map(({ key, stuck: status, stuckLabel }) => (
                  <Link key={key} className="problem" href={`/${key}/${status}`}>
                    <b>{data[key].backlog.needsAttention.toLocaleString()}</b> {stuckLabel}
                  </Link>
                ))}
              </div>
              <div className="grid">
                {KINDS.map(({ key, title }) => (
                  <section key={key} className="card" aria-label={title}>
                    <h2>
                      <Link href={`/${key}`}>{title}</Link>
                    </h2>
                    <Figures work={data[key]} />
                    <Activity overview={data} work={data[key]} />
                    <p className="axis note">
                      <span>{duration(data.sinceMs)} ago</span>
                      <span>now</span>
                    </p>
                  </section>
                ))}
              </div>
            </>
          )
        }}
      </Loaded>
    </>
  )
}
