import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'dotenv'
import { readText } from './read-text.ts'

export const ENV_FILE = '.env'

/** Adds the app's `.env` to the environment. A variable that is already set keeps its value. */
export function loadEnvFile(root: string, env: NodeJS.ProcessEnv = process.env): void {
  const path = join(root, ENV_FILE)
  if (!existsSync(path)) return
  for (const [name, value] of Object.entries(parse(readText(path, ENV_FILE)))) env[name] ??= value
}
