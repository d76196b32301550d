// Every URL and every resolver here leads to the test's own server, whatever the guard does.
import { Webhook } from 'standardwebhooks'
import { expect, test, vi } from 'vitest'
import { startService } from '../_service.ts'
import { parseRetryAfter } from './retry-after.ts'
import { sendWebhook, type WebhookRequest } from './send-webhook.ts'

const newSecret = () => `whsec_${btoa(crypto.randomUUID())}`
const secret = newSecret()
const send = ({ port }: { port: number }, change: Partial<WebhookRequest> = {}) =>
  sendWebhook({
    url: `http://hooks.invalid:${port}/in?key=hush`,
    resolve: async () => ['127.0.0.1'],
    allowPrivate: true,
    secret,
    id: 'msg-1',
    payload: { note: 'café 📦' },
    ...change,
  })
const answering = (status: number, headers = {}) =>
  startService(({ response }) => response.writeHead(status, headers).end())

test('the receiver can verify the message with either secret of a rotation', async () => {
  const service = await answering(204)
  const next = newSecret()
  const extra = { 'Webhook-Id': 'other', 'X-Shop': 'a' }
  expect(await send(service, { secret: [secret, next], headers: extra })).toEqual({ ok: true })
  const { body, headers } = service.calls[0]
  expect(headers).toMatchObject({ 'webhook-id': 'msg-1', 'x-shop': 'a', host: `hooks.invalid:${service.port}` })
  for (const each of [secret, next]) expect(new Webhook(each).verify(body, headers)).toEqual({ note: 'café 📦' })
})

test.each([
  [400, false],
  [410, true],
  [500, false],
])('%i fails (permanent: %s), naming only the host', async (status, permanent) => {
  const service = await answering(status)
  const message = `hooks.invalid:${service.port} answered ${status}`
  expect(await send(service)).toEqual({ ok: false, message, permanent })
})

test('a redirect is a failure, and is not followed', async () => {
  const service = await answering(307, { location: '/elsewhere' })
  expect(await send(service)).toMatchObject({ ok: false, message: expect.stringContaining('not followed') })
  expect(service.calls).toHaveLength(1)
})

test('Retry-After is passed on', async () => {
  expect(await send(await answering(429, { 'retry-after': '120' }))).toMatchObject({ retryAfterMs: 120_000 })
})

test.each([
  ['0', 0],
  ['9'.repeat(400), 86_400_000],
  ['Sat, 02 Jan 2027 12:00:30 GMT', 30_000],
  ['Saturday, 02-Jan-27 12:00:30 GMT', 30_000],
  ['Sat Jan  2 12:00:30 2027', 30_000],
  ['Fri, 01 Jan 2027 12:00:00 GMT', 0],
  ...['', '-5', '1.5', '1e3', 'soon 1', 'Sat, 99 Foo 2027 12:00:30 GMT'].map((junk) => [junk, undefined]),
])('Retry-After %#', (header, ms) => {
  expect(parseRetryAfter(header, Date.parse('2027-01-02T12:00:00Z'))).toBe(ms)
})

test.each(['hooks.invalid', '127.0.0.1', '2130706433', '0x7f.0.0.1'])('%s is refused unless allowed', async (host) => {
  const service = await answering(200)
  const url = `http://${host}:${service.port}/`
  expect(await send(service, { url, allowPrivate: undefined })).toMatchObject({
    permanent: true,
    message: expect.stringContaining('private address'),
  })
  expect(service.connections()).toBe(0)
  expect(await send(service, { url })).toEqual({ ok: true })
})

test('the name is resolved once for each call, so what was checked is what is dialled', async () => {
  const service = await answering(200)
  const resolve = vi.fn(async () => ['127.0.0.1'])
  await send(service, { resolve })
  await send(service, { resolve })
  expect([resolve.mock.calls.length, service.connections()]).toEqual([2, 2])
})

test('a silent receiver, a silent resolver and an abort are failures to retry', async () => {
  const controller = new AbortController()
  const service = await startService(() => controller.abort(new Error('stopping')))
  const retried = (text: string) => ({ ok: false, permanent: false, message: expect.stringContaining(text) })
  expect(await send(service, { signal: controller.signal })).toEqual(retried('stopping'))
  expect(await send(service, { timeoutMs: 50 })).toEqual(retried('within 50 ms'))
  expect(await send(service, { timeoutMs: 50, resolve: () => new Promise(() => {}) })).toEqual(retried('within 50 ms'))
})

test('an endless answer is not read', async () => {
  expect(await send(await startService(({ response }) => response.write('more')))).toEqual({ ok: true })
})

test('a URL, secret or header that cannot be used is permanent', async () => {
  const service = await answering(200)
  for (const change of [{ url: 'nowhere' }, { secret: '' }, { secret: [] }, { headers: { note: 'a\r\nb: c' } }]) {
    expect(await send(service, change)).toMatchObject({ ok: false, permanent: true })
  }
  expect(service.connections()).toBe(0)
})
