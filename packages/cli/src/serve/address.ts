import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { DefinitionError, messageOf } from '@tessaline/core'
import { wholeNumber } from '../arguments.ts'

export interface Address {
  readonly port: number
  readonly host: string
}

export function addressFrom({ port, host }: Partial<Address>, env = process.env): Address {
  try {
    return { port: port ?? wholeNumber(0, 65_535)(env.PORT?.trim() || '3000'), host: host ?? (env.HOST || '127.0.0.1') }
  } catch {
    throw new DefinitionError(`PORT is ${JSON.stringify(env.PORT)}`, { fix: 'set it to a number from 0 to 65535' })
  }
}

/** Waits for `listening`, and gives the URL at which this machine reaches the server. */
export async function urlOnceListening(server: Server, { host, port }: Address, listening: Promise<unknown>) {
  await listening.catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === 'EADDRINUSE'
      ? new DefinitionError(`Port ${port} is in use`, { fix: 'stop the other process, or set PORT or --port' })
      : new DefinitionError(`Cannot listen on ${host}:${port}: ${messageOf(cause)}`, { fix: 'check HOST and PORT' })
  })
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${(server.address() as AddressInfo).port}`
}
