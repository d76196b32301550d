import { tell } from '../terminal.ts'

const DEADLINE_MS = 30_000
/** npm passes on the signal that the terminal has already sent, so one Ctrl-C arrives twice. */
const ECHO_MS = 1000

/** Resolves at SIGINT or SIGTERM. A later signal, or the deadline, then ends the process at once. */
export function stopRequested(): Promise<void> {
  let requestedAt: number | undefined
  const abandon = (reason: string): never => {
    tell(`${reason}. Unfinished work will be resumed when its lease lapses.`)
    process.exit(1)
  }
  return new Promise((resolve) => {
    const onSignal = (): void => {
      requestedAt ??= Date.now()
      if (Date.now() - requestedAt > ECHO_MS) abandon('Stopped at once')
      setTimeout(abandon, DEADLINE_MS, `Still not stopped after ${DEADLINE_MS / 1000} s`)
      resolve()
    }
    process.on('SIGINT', onSignal).on('SIGTERM', onSignal)
  })
}
