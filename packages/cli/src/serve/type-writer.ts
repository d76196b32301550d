import { describeFailure, tell } from '../terminal.ts'
import { writeSdkTypes, writeServerTypes } from '../types/write-types.ts'
import type { Served } from './dev-server.ts'

/** Writes types beside the serving, so that no reload waits for the compiler. It skips versions that are outdated. */
export function typeWriter() {
  const stopping = new AbortController()
  const { signal } = stopping
  let latest: Served | undefined
  let writing: Promise<unknown> = Promise.resolve()
  return {
    write(served: Served): void {
      latest = served
      writing = writing
        .then(() => {
          if (served !== latest || signal.aborted) return undefined
          writeServerTypes(served.project, served.app.catalog)
          return writeSdkTypes(served.project, served.app.catalog, { signal })
        })
        .catch((error) => signal.aborted || tell(`The types were not written. ${describeFailure(error)}`))
    },
    stop(): Promise<unknown> {
      stopping.abort()
      return writing
    },
  }
}
