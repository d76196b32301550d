import { loggerContract } from '@tessaline/contracts'
import { expect, test } from 'vitest'
import { type PinoOptions, pinoLogger } from './index.ts'

function capture(options: PinoOptions = {}) {
  const written: string[] = []
  return { written, logger: pinoLogger({ ...options, destination: { write: (line) => written.push(line) } }) }
}

loggerContract('pino', () => {
  const { logger, written } = capture({ level: 'debug' })
  const lines = () =>
    written.map((line) => JSON.parse(line)).map(({ level, msg, ...fields }) => ({ level, message: msg, fields }))
  return { logger, lines }
})

test('hides credentials at any depth, in children, errors and messages', () => {
  const { logger, written } = capture()
  const cause = Object.assign(new Error('no route to redis://:HUSH@cache/0'), { config: { apiKey: 'HUSH' } })
  logger.child({ accessToken: 'HUSH' }).info('opened postgres://shop:HU@SH@db/shop', {
    request: { headers: new Headers({ Authorization: 'HUSH', 'X-Api-Key': 'HUSH', cookie: 'HUSH', accept: 'kept' }) },
    users: [{ profile: { password_hash: 'HUSH', name: 'kept' } }],
    links: ['postgres://db/shop?password=HUSH', 'https://a.test/?page=2&access_token=HUSH&size=5'],
    note: 'sent Bearer HUSH0123456789abcdef',
    err: new Error('outer', { cause }),
  })
  expect(written[0]).not.toMatch(/HUSH|SH@/)
  expect(JSON.parse(written[0] ?? '')).toMatchObject({
    msg: 'opened postgres://shop:[redacted]@db/shop',
    request: { headers: { accept: 'kept' } },
    users: [{ profile: { name: 'kept' } }],
    links: ['postgres://db/shop?password=[redacted]', 'https://a.test/?page=2&access_token=[redacted]&size=5'],
    err: { type: 'Error', cause: { message: 'no route to redis://:[redacted]@cache/0' } },
  })
})

test('fields cannot replace the level or the message', () => {
  const { logger, written } = capture()
  logger.error('real', { level: 3, msg: 'other' })
  expect(JSON.parse(written[0] ?? '')).toMatchObject({ level: 'error', msg: 'real', _level: 3, _msg: 'other' })
})

test('leaves out lines below its level, and refuses an unknown level', () => {
  const { logger, written } = capture({ level: 'warn' })
  logger.info('quiet')
  expect(written).toEqual([])
  expect(() => pinoLogger({ level: 'loud' })).toThrow('"loud" is not a log level')
})

test('pretty lines are plain text', () => {
  const { logger, written } = capture({ pretty: true })
  logger.warn('low stock', { sku: 'A1' })
  expect(written[0]).toMatch(/WARN: low stock \{"sku":"A1"\}/)
})
