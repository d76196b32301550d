import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { findProgram } from '@tessaline/dev-servers'

const NEWER = 24
const FOLDER = fileURLToPath(new URL(`../../node_modules/.cache/node-${NEWER}`, import.meta.url))

/** This Node if it is new enough. Otherwise conda-forge's, where micromamba is there to install it. */
export function nodeFor(oldestMajor = 0): string | undefined {
  if (Number.parseInt(process.versions.node, 10) >= oldestMajor) return process.execPath
  const node = `${FOLDER}/bin/node`
  if (existsSync(node)) return node
  const micromamba = findProgram('micromamba')
  if (!micromamba) return undefined
  execFileSync(micromamba, ['create', '-qy', '-p', FOLDER, '-c', 'conda-forge', `nodejs=${NEWER}`], {
    stdio: ['ignore', 2, 2],
  })
  return node
}
