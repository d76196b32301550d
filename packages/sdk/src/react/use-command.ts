import { type UseMutationOptions, type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import type { RunProgress } from '../command.ts'
import type { TessalineError } from '../error.ts'
import type { Commands, FrontendContext, InputOf, ResultOf } from '../registry.ts'
import { refreshAffected } from './cache.ts'
import { useUntypedClient } from './provider.ts'

type Served = Commands<FrontendContext>

/** There is no `retry`: the client retries with the same idempotency key, where a new call would have a new one. */
export type UseCommandOptions<Input, Result> = Omit<
  UseMutationOptions<Result, TessalineError, Input>,
  'mutationFn' | 'retry' | 'retryDelay'
>

export type UseCommandResult<Input, Result> = UseMutationResult<Result, TessalineError, Input> & {
  /** Those of the latest call, once the server has named a run. */
  readonly runId: string | undefined
  readonly runStatus: RunProgress['status'] | undefined
}

// biome-ignore lint/suspicious/noConfusingVoidType: `void` is what lets `mutate()` be called with no argument
type Variables<Input> = Record<never, never> extends Input ? Input | void : Input

/** Runs a command as a TanStack mutation, and refreshes the queries that it may have changed. */
export function useCommand<Name extends keyof Served & string>(
  name: Name,
  options?: UseCommandOptions<Variables<InputOf<Served[Name]>>, ResultOf<Served[Name]>>,
): UseCommandResult<Variables<InputOf<Served[Name]>>, ResultOf<Served[Name]>>
export function useCommand(name: string, options?: UseCommandOptions<unknown, unknown>): unknown {
  const client = useUntypedClient()
  const cache = useQueryClient()
  const [run, setRun] = useState<RunProgress>()
  const calls = useRef(0)

  const mutation = useMutation({
    ...options,
    retry: false,
    async mutationFn(input) {
      const call = ++calls.current
      let written: RunProgress['entities']
      setRun(undefined)
      function onRun(progress: RunProgress): void {
        if (call === calls.current) setRun(progress)
        written = progress.entities
        // Others can see a run's rows from its first wait on.
        if (progress.status === 'waiting' || progress.status === 'running') refreshAffected(cache, client, undefined)
      }
      try {
        return await client.command(name, input, { onRun })
      } finally {
        // After a failure too: a read may have seen rows that were since undone.
        refreshAffected(cache, client, written)
      }
    },
  })
  const shown = mutation.isIdle ? undefined : run
  return { ...mutation, runId: shown?.runId, runStatus: shown?.status }
}
