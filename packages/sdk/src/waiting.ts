/** Doubles from 100 ms, and keeps at least three quarters of each delay. */
export function backoffMs(attempt: number, longestMs: number): number {
  return Math.min(100 * 2 ** attempt, longestMs) * (1 - Math.random() / 4)
}

export function sleep(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    const abort = () => {
      clearTimeout(timer)
      reject(signal?.reason)
    }
    const timer = setTimeout(() => {
      signal?.removeEventListener('abort', abort)
      resolve()
    }, ms)
    signal?.addEventListener('abort', abort, { once: true })
  })
}
