import { upcomingTicks } from '@tessaline/app'
import { loadProject } from '../project/load-project.ts'
import { print, tell } from '../terminal.ts'

export async function jobs(options: { root: string; from?: Date; next: number; json?: boolean }): Promise<void> {
  const { definitions } = await loadProject(options.root)
  const listed = upcomingTicks(definitions, { from: options.from ?? new Date(), next: options.next })
  if (options.json) return print(JSON.stringify(listed, null, 2))
  if (listed.length === 0) return tell('The app has no jobs. Add one in src/jobs/.')
  for (const { name, schedule, timeZone, next } of listed) {
    print([`${name}  ${schedule}  ${timeZone}`, ...next.map((tick) => new Date(tick).toISOString())].join('\n  '))
  }
}
