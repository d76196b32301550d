import { expect, test } from 'vitest'
import { scratchApp } from '../_support/scratch-app.ts'
import { loadEnvFile } from './env-file.ts'

function read(content: string | Uint8Array, env: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  loadEnvFile(scratchApp({ '.env': content }), env)
  return env
}

test.each([
  ['plain', 'PORT=4000\nGREETING=grüß dich\n'],
  ['CRLF and a byte-order mark', '\uFEFFPORT=4000\r\nGREETING=grüß dich\r\n'],
  ['quotes', `PORT="4000"\r\nGREETING='grüß dich'`],
  ['export, spaces and comments', '# mine\n\nexport PORT = 4000  # local\n  GREETING=grüß dich \t\n'],
])('reads a .env with %s', (_, content) => {
  expect(read(content)).toEqual({ PORT: '4000', GREETING: 'grüß dich' })
})

test('keeps what the environment already has', () => {
  expect(read('PORT=4000\nHOST=::1', { PORT: '5000' })).toEqual({ PORT: '5000', HOST: '::1' })
})

test.each([
  ['UTF-16', Buffer.from('\uFEFFPORT=4000', 'utf16le')],
  ['UTF-16 with no mark', Buffer.from('PORT=4000', 'utf16le')],
  ['Latin-1', Buffer.from('GREETING=grüß', 'latin1')],
])('refuses %s by name', (_, content) => {
  expect(() => read(content)).toThrow('.env: It is not UTF-8 text')
})
