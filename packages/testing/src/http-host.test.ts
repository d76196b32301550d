import { once } from 'node:events'
import { get } from 'node:http'
import { waitFor } from '@tessaline/dev-servers'
import { tessalinePlugin } from '@tessaline/http-fastify'
import Fastify from 'fastify'
import { expect, it } from 'vitest'
import { useApp } from './_http/served-app.ts'

const suite = useApp()

it('starts a handler at once in a Fastify app that is busy with connections for its own routes', async () => {
  const host = Fastify()
  suite.later(() => host.close())
  let served = 0
  let servedAtArrival = 0
  let servedAtStart: number | undefined
  host.get('/own', async () => {
    if (suite.held.length > 0) servedAtStart ??= served
    return ++served
  })
  host.addHook('onRequest', async ({ url }) => {
    if (url !== '/own') servedAtArrival = served
  })
  await host.register(tessalinePlugin, { api: suite.app.api })
  const url = await host.listen({ host: '127.0.0.1', port: 0 })
  async function connectAndGet(path: string): Promise<void> {
    const [response] = await once(get(url + path, { agent: false }), 'response')
    await once(response.resume(), 'end')
  }

  const callers = Array.from({ length: 30 }, async () => {
    while (servedAtStart === undefined) await connectAndGet('/own')
  })
  await waitFor(() => served > 60)
  const held = connectAndGet('/api/store/hold')
  await Promise.all(callers)
  suite.release()
  await held
  expect(Number(servedAtStart) - servedAtArrival).toBeLessThan(30)
})
