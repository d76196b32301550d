/** Operations a second, with each caller starting its next as soon as its last has ended. `n` counts from 0. */
export async function throughput(
  { callers, seconds }: { callers: number; seconds: number },
  operation: (n: number) => Promise<unknown>,
): Promise<number> {
  const started = performance.now()
  const deadline = started + seconds * 1000
  let count = 0
  const call = async (): Promise<void> => {
    while (performance.now() < deadline) await operation(count++)
  }
  await Promise.all(Array.from({ length: callers }, call))
  return (count * 1000) / (performance.now() - started)
}

/** `fraction` 0.5 gives the median. */
export function percentile(values: readonly number[], fraction: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))] ?? Number.NaN
  )
}
