import { once } from 'node:events'
import { type Stats, unwatchFile, watchFile } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { watch } from 'chokidar'
import { ENV_FILE } from '../project/env-file.ts'
import { CONFIG_FILES, GENERATED_FOLDER } from '../project/find-files.ts'
import { tell } from '../terminal.ts'

/** Editors save in several steps, and a checkout changes many files. */
const SETTLE_MS = 50
const POLL_MS = 150
const MAY_BE_LOADED = /\.([cm]?[jt]s|tsx|json)$/
const NEVER_LOADED = /\.(test|spec|test-d|d)\.\w+$/

export interface Watcher {
  /** Also watches these files, which may lie outside `src`. */
  include(files: readonly string[]): void
  /** Waits for the `onChange` that is running, and calls it no more. */
  close(): Promise<void>
}

/** Calls `onChange` after the app's files change, one call at a time. */
export async function watchProject(root: string, onChange: () => Promise<void>): Promise<Watcher> {
  let timer: NodeJS.Timeout | undefined
  let running = Promise.resolve()
  let isQueued = false
  let isClosed = false
  function enqueue(): void {
    if (isQueued) return
    isQueued = true
    running = running.then(() => {
      isQueued = false
      return isClosed ? undefined : onChange()
    })
  }
  function changed(): void {
    clearTimeout(timer)
    timer = setTimeout(enqueue, SETTLE_MS)
  }

  // The few files outside src are polled, which also works for one that does not exist yet.
  const polled = new Map<string, (now: Stats, before: Stats) => void>()
  function poll(file: string, react: () => void): void {
    const path = resolve(root, file)
    if (polled.has(path) || isClosed) return
    const listener = (now: Stats, before: Stats): unknown => now.mtimeMs !== before.mtimeMs && react()
    polled.set(path, listener)
    watchFile(path, { interval: POLL_MS }, listener)
  }
  function include(files: readonly string[]): void {
    for (const file of files) if (!file.startsWith('src/')) poll(file, changed)
  }
  poll(ENV_FILE, () => tell(`${ENV_FILE} has changed. Restart \`tessaline dev\` to apply it.`))
  include(['tsconfig.json', ...CONFIG_FILES])

  const watcher = watch(join(root, 'src'), {
    ignoreInitial: true,
    ignored: (path) => path === join(root, GENERATED_FOLDER) || basename(path) === 'node_modules',
  })
  watcher.on('error', (error) => tell(`Changes may go unnoticed: ${error}`))
  watcher.on('all', (_event, path) => MAY_BE_LOADED.test(path) && !NEVER_LOADED.test(path) && changed())
  await once(watcher, 'ready').catch(() => {})
  return {
    include,
    async close() {
      isClosed = true
      clearTimeout(timer)
      for (const [path, listener] of polled) unwatchFile(path, listener)
      await Promise.all([watcher.close(), running])
    },
  }
}
