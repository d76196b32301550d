import type { IApiPort } from '@tessaline/core'
import type { FastifyInstance } from 'fastify'
import type { Gate } from '../guards/gate.ts'
import { problemOf, sendProblem } from '../problem.ts'

/** Probes are neither shed nor rate limited: a busy process is not a dead one. */
export function addProbes(fastify: FastifyInstance, api: IApiPort, gate: Gate): void {
  let checking: Promise<boolean> | undefined

  async function check(): Promise<boolean> {
    try {
      await api.checkReady()
      return true
    } catch (error) {
      api.logger.warn('The app is not ready', { err: error })
      return false
    }
  }

  fastify.get('/health/live', async () => ({ status: 'ok' }))
  fastify.get('/health/ready', async (request, reply) => {
    // Anyone may call this, so calls that overlap share one trip to the database.
    checking ??= check().finally(() => {
      checking = undefined
    })
    if ((await checking) && !gate.isClosing()) return { status: 'ok' }
    return sendProblem(reply, problemOf(503, 'UNAVAILABLE', 'The app is not ready', request.id))
  })
}
