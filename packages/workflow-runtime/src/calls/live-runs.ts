import type { Run } from '../run/run.ts'

export interface LiveRun {
  readonly run: Run
  readonly ended: Promise<unknown>
  place: number
}

/**
 * The runs that are under way here. A `Map` would do, but the tables that it discards stay linked and hold what was
 * deleted from them, so every run would outlast the young generation of the heap.
 */
export class LiveRuns {
  readonly all: LiveRun[] = []

  add(run: Run, ended: Promise<unknown>): LiveRun {
    const live = { run, ended, place: this.all.length }
    this.all.push(live)
    return live
  }

  remove(live: LiveRun): void {
    const last = this.all.pop() as LiveRun
    if (last === live) return
    last.place = live.place
    this.all[live.place] = last
  }
}
