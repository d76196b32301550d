import { once } from 'node:events'
import { relative, resolve, sep } from 'node:path'
import { watch } from 'chokidar'
import { ENV_FILE } from '../project/env-file.ts'
import { CONFIG_FILES, GENERATED_FOLDER } from '../project/find-files.ts'
import { tell } from '../terminal.ts'

/** Editors save in several steps, and a checkout changes many files. */
const SETTLE_MS = 30
const MAY_BE_LOADED = /^src\/.*\.([cm]?[jt]s|tsx|json)$/
const NEVER_LOADED = /\.(test|spec|test-d|d)\.\w+$/

export interface Watcher {
  /** Also watches these files, which may lie outside `src`. */
  include(files: readonly string[]): void
  /** Waits for the `onChange` that is running, and calls it no more. */
  close(): Promise<void>
}

/** Calls `onChange` after the app's files change, one call at a time. */
export async function watchProject(root: string, onChange: () => Promise<void>): Promise<Watcher> {
  const included = new Set([ENV_FILE, 'tsconfig.json', ...CONFIG_FILES])
  const fileAt = (path: string): string => relative(root, resolve(root, path)).replaceAll(sep, '/')
  const leadsToIncluded = (file: string): boolean => [...included].some((each) => `${each}/`.startsWith(`${file}/`))
  const watcher = watch(root, {
    ignoreInitial: true,
    ignored(path) {
      const file = fileAt(path)
      if (file === 'src' || file.startsWith('src/')) return file === GENERATED_FOLDER || file.endsWith('/node_modules')
      return file !== '' && !leadsToIncluded(file)
    },
  })
  let timer: NodeJS.Timeout | undefined
  let running = Promise.resolve()
  let isQueued = false
  let isClosed = false
  const enqueue = (): void => {
    if (isQueued) return
    isQueued = true
    running = running.then(() => {
      isQueued = false
      return isClosed ? undefined : onChange()
    })
  }
  watcher.on('error', (error) => tell(`Changes may go unnoticed: ${error}`))
  watcher.on('all', (_event, path) => {
    const file = fileAt(path)
    if (file === ENV_FILE) return tell(`${ENV_FILE} has changed. Restart \`tessaline dev\` to apply it.`)
    if (!included.has(file) && (!MAY_BE_LOADED.test(file) || NEVER_LOADED.test(file))) return
    clearTimeout(timer)
    timer = setTimeout(enqueue, SETTLE_MS)
  })
  await once(watcher, 'ready').catch(() => {})
  return {
    include(files) {
      const added = files.filter((file) => !included.has(file) && !file.startsWith('src/'))
      for (const file of added) included.add(file)
      if (added.length > 0) watcher.add(added.map((file) => resolve(root, file)))
    },
    async close() {
      isClosed = true
      clearTimeout(timer)
      await Promise.all([watcher.close(), running])
    },
  }
}
