/** An engine's background work. An engine that was never started still accepts work for other processes to do. */
export interface Worker {
  start(): Promise<void>
  /** Finishes what it holds within the grace period, hands back the rest, and leaves no timer behind. */
  stop(options?: { graceMs?: number }): Promise<void>
  /** Does all work that is due now, waits for what is in flight, and says whether there was any. Needs `start`. */
  settle(): Promise<boolean>
}
