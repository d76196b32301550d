import { useMutation, useQueryClient } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { request } from '../api.ts'

interface ActionProps {
  readonly label: string
  readonly path: string
  readonly body?: object
  /** Asked first, for an action that is large or cannot be taken back. */
  readonly question?: string
}

/** A button for an operator's action. It says so when the action fails, or finds nothing to act on. */
export function Action({ label, path, body = {}, question }: ActionProps): ReactNode {
  const client = useQueryClient()
  const { mutate, isPending, error, data } = useMutation({
    mutationFn: () => request<{ count: number }>(path, body),
    onSettled: () => client.invalidateQueries(),
  })
  const remark = error?.message ?? (data?.count === 0 ? 'Nothing to do' : undefined)
  return (
    <>
      <output>{remark}</output>
      <button type="button" disabled={isPending} onClick={() => (!question || confirm(question)) && mutate()}>
        {label}
      </button>
    </>
  )
}
