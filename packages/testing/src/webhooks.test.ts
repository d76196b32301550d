import { createHmac } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { defineCommand, defineModel, defineOutboundTranslation, field, place, sendWebhook, z } from '@tessaline/app'
import { expect, it, onTestFinished } from 'vitest'
import { createTestApp } from './index.ts'

const definitions = [
  place({ module: 'partners' }, [
    defineModel('Partner', { url: field.text(), secret: field.text().secret() }),
    defineOutboundTranslation({
      name: 'welcome-partner',
      consumedEvents: { 'partner.created': z.object({ id: z.string() }) },
      outboundItem: z.object({}),
      collect: (_event, { sourceId }) => [[sourceId, {}]],
      async translate(id, _item, { query, idempotencyKey, signal }) {
        const [partner] = await query.graph({ entity: 'partner', fields: ['url', 'secret'], filters: { id } })
        return sendWebhook({ ...partner, id: idempotencyKey, payload: { id }, signal, allowPrivate: true })
      },
    }),
  ]),
  defineCommand({
    name: 'save-partner',
    input: z.object({ id: z.string(), url: z.string(), secret: z.string() }),
    workflow: (partner, { step }) => step.service.partners.upsertPartners(partner),
  }),
]

it("retries a webhook with the URL and secret that its customer's row holds by then", async () => {
  const calls = []
  const receiver = createServer(async (request, response) => {
    const { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signature } = request.headers
    const signed = `${id}.${timestamp}.${await text(request)}`
    const signedWith = ['old', 'new'].find(
      (key) => signature === `v1,${createHmac('sha256', key).update(signed).digest('base64')}`,
    )
    calls.push({ path: request.url, id, signedWith })
    response.writeHead(request.url === '/new' ? 204 : 500).end()
  })
  await once(receiver.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void receiver.close())
  const app = await createTestApp({ definitions })
  onTestFinished(() => app.stop())
  const save = (age) =>
    app.command.savePartner({
      id: 'p1',
      url: `http://127.0.0.1:${receiver.address().port}/${age}`,
      secret: `whsec_${btoa(age)}`,
    })

  await save('old')
  await app.settle()
  await save('new')
  await app.clock.advance(60_000)
  await app.settle()

  const [item] = (await app.operations.items.list({ status: 'completed' })).rows
  const { idempotencyKey: id } = await app.operations.items.get(item.id)
  expect(calls).toEqual([
    { path: '/old', id, signedWith: 'old' },
    { path: '/new', id, signedWith: 'new' },
  ])
})
