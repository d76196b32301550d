import type { Entry } from '../journal/entries.ts'
import type { Action } from '../types/step.ts'
import type { Run } from './run.ts'

/**
 * Runs again the actions that had begun when another process lost the run. Each rerun is committed first, so an action
 * that kills its process is given up on. Afterwards `run.effects` has every one of `keys`.
 */
export async function resumeActions(
  run: Run,
  keys: readonly string[],
  actionOf: (key: string) => Action<unknown> | undefined,
): Promise<void> {
  const { clock, settings } = run.engine
  const reruns: { key: string; action: Action<unknown>; wasGivenUp: boolean }[] = []
  for (const key of keys) {
    if (run.effects.find(key)) continue
    const marks = run.journal.filter((entry) => 'key' in entry && entry.key === key).map((entry) => entry.type)
    const givenUpAt = marks.lastIndexOf('unknown')
    const crashes = marks.slice(givenUpAt + 1).filter((type) => type === 'again').length
    const action = actionOf(key)
    if (!action) run.effects.giveUp(key, 'the code no longer has this step')
    else if (crashes > settings.inDoubtRetries) run.effects.giveUp(key, `its process died ${crashes + 1} times`)
    else reruns.push({ key, action, wasGivenUp: givenUpAt >= 0 })
  }
  if (reruns.length === 0) return
  await run.commit(reruns.map(({ key }): Entry => ({ type: 'again', key, at: clock.now() })))
  for (const { key, action, wasGivenUp } of reruns) run.effects.start(key, action, wasGivenUp ? 'cut-off' : 'crash')
}
