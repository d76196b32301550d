import type { ReactNode } from 'react'
import { Link } from 'wouter'
import type { ChainKind } from '../../src/chain.ts'

const TONES: Record<string, string> = {
  succeeded: 'good',
  completed: 'good',
  delivered: 'good',
  done: 'good',
  running: 'busy',
  processing: 'busy',
  pending: 'busy',
  waiting: 'busy',
  retrying: 'warn',
  compensating: 'warn',
  compensated: 'warn',
  rolled_back: 'warn',
  undone: 'warn',
  failed: 'bad',
  dead: 'bad',
  abandoned: 'bad',
  needs_attention: 'bad',
  in_doubt: 'bad',
  undo_failed: 'bad',
}

const PAGES: Record<ChainKind, string> = {
  run: '/runs/id',
  event: '/deliveries/event',
  delivery: '/deliveries/id',
  item: '/items/id',
  tick: '/jobs/id',
}

export function pageOf(kind: ChainKind, id: string): string {
  return `${PAGES[kind]}/${id}`
}

export function EventLink({ id, children }: { id: string; children?: ReactNode }): ReactNode {
  return <Link href={pageOf('event', id)}>{children ?? id}</Link>
}

export function Status({ value }: { value: string }): ReactNode {
  return <span className={`status ${TONES[value] ?? ''}`}>{value.replaceAll('_', ' ')}</span>
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`
  if (ms < 60_000) return `${Math.round(ms / 1000)} s`
  if (ms < 3_600_000) return `${Math.round(ms / 60_000)} min`
  return ms < 172_800_000 ? `${Math.round(ms / 3_600_000)} h` : `${Math.round(ms / 86_400_000)} days`
}

export function between(from: string, to: string | null): string {
  return to ? duration(Date.parse(to) - Date.parse(from)) : ''
}

export function Time({ value }: { value: string | number | null | undefined }): ReactNode {
  if (!value) return null
  const date = new Date(value)
  const ago = Date.now() - date.getTime()
  const text = Math.abs(ago) < 1000 ? 'now' : ago > 0 ? `${duration(ago)} ago` : `in ${duration(-ago)}`
  return (
    <time dateTime={date.toISOString()} title={date.toISOString()}>
      {text}
    </time>
  )
}

export function Json({ value }: { value: unknown }): ReactNode {
  return <pre>{JSON.stringify(value, null, 2)}</pre>
}

export function Clipped({ text }: { text: string | null | undefined }): ReactNode {
  return (
    <span className="clipped" title={text ?? undefined}>
      {text}
    </span>
  )
}
