import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createPostgresDatabase, findProgram, postgresAvailable, startPostgres } from '@tessaline/dev-servers'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { postgresDatabase } from './index.ts'

async function isEncrypted(url) {
  const database = postgresDatabase({ url })
  const text = 'select ssl from pg_stat_ssl where pid = pg_backend_pid()'
  return (await database.query({ text }).finally(() => database.close())).rows[0].ssl
}

it.each([
  ['mysql://127.0.0.1/app', 'does not start with postgres://'],
  ['postgres://127.0.0.1/app?sslmode=strict', 'unknown sslmode "strict"'],
  ['postgres://127.0.0.1/app?sslmode=require&sslrootcert=system', 'weak sslmode'],
  ['postgres://127.0.0.1/app?sslmode=verify-full&sslrootcert=/no/such.pem', '/no/such.pem'],
])('refuses the URL %s before it connects', (url, message) => {
  expect(() => postgresDatabase({ url })).toThrow(message)
})

describe.skipIf(!postgresAvailable || !findProgram('openssl'))('sslmode', () => {
  let server
  let folder
  const certificate = (name, address) => {
    const [key, cert] = [join(folder, `${name}.key`), join(folder, `${name}.crt`)]
    const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${name} -addext subjectAltName=IP:${address}`
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' })
    return { 'server.key': readFileSync(key, 'utf8'), 'server.crt': readFileSync(cert, 'utf8') }
  }
  const url = (query) => `${server.url}?${query.replace(/\w+\.crt/, (name) => join(folder, name))}`

  beforeAll(async () => {
    folder = mkdtempSync(join(process.env.TESSALINE_TEST_SCRATCH, 'tls-'))
    certificate('other', '127.0.0.1')
    server = await startPostgres({ files: certificate('own', '127.0.0.1'), settings: { ssl: 'on' } })
  })
  afterAll(() => server.stop())

  it.each([
    ['', true],
    ['sslmode=disable', false],
    ['sslmode=allow', false],
    ['sslmode=prefer', true],
    ['sslmode=require', true],
    ['sslmode=verify-ca&sslrootcert=own.crt', true],
    ['sslmode=verify-full&sslrootcert=own.crt', true],
  ])('with "%s", encryption is %s', async (query, expected) => {
    expect(await isEncrypted(url(query))).toBe(expected)
  })

  it.each([
    'sslmode=require&sslrootcert=other.crt',
    'sslmode=verify-ca&sslrootcert=other.crt',
    'sslmode=verify-full',
    'sslrootcert=system',
  ])('with "%s", an untrusted certificate is refused', async (query) => {
    await expect(isEncrypted(url(query))).rejects.toThrow('certificate')
  })

  it('checks the host name with verify-full alone', async () => {
    const byName = (mode) => url(`sslmode=${mode}&sslrootcert=own.crt`).replace('127.0.0.1', 'localhost')
    expect(await isEncrypted(byName('verify-ca'))).toBe(true)
    await expect(isEncrypted(byName('verify-full'))).rejects.toThrow('does not match')
  })

  it('never falls back to plain text when TLS is required', async () => {
    const plain = await createPostgresDatabase()
    expect(await isEncrypted(plain)).toBe(false)
    await expect(isEncrypted(`${plain}?sslmode=require`)).rejects.toThrow('does not support SSL')
  })
})
