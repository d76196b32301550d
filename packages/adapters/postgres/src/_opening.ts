import { startProxy } from '@tessaline/dev-servers'
import { onTestFinished } from 'vitest'
import { postgresDatabase } from './index.ts'

export function open(options) {
  const database = postgresDatabase(options)
  onTestFinished(() => database.close())
  return database
}

export async function throughProxy(url) {
  const proxy = await startProxy(url)
  onTestFinished(() => proxy.stop())
  return proxy
}
