import { randomUUID } from 'node:crypto'
import { postgresDatabase } from '@tessaline/adapter-postgres'
import { createPostgresDatabase, postgresAvailable, startScript, waitFor } from '@tessaline/dev-servers'
import { describe, expect, it, onTestFinished } from 'vitest'

async function openFleet() {
  const url = await createPostgresDatabase()
  const database = postgresDatabase({ url })
  onTestFinished(() => database.close())
  async function join(env = {}) {
    const member = startScript(new URL('./_fleet-member.ts', import.meta.url), { env: { DATABASE_URL: url, ...env } })
    onTestFinished(() => member.kill())
    const [, origin] = await member.waitForOutput(/serving (\S+)\n/)
    const call = (name, key = randomUUID()) =>
      fetch(`${origin}/api/till/command/${name}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'idempotency-key': key },
        body: '{}',
      }).then((response) => response.json())
    return { ...member, call }
  }
  return { join, select: async (text) => (await database.query({ text, rowMode: 'array' })).rows.flat() }
}

describe.skipIf(!postgresAvailable)('two processes on the default settings', () => {
  it('give 20 concurrent calls with one key one effect and one result', async () => {
    const { join, select } = await openFleet()
    const members = [await join(), await join()]
    const key = randomUUID()
    const answers = await Promise.all(Array.from({ length: 20 }, (_, n) => members[n % 2].call('sell', key)))
    expect(answers[0].data.state).toBe('paid')
    expect(answers).toEqual(Array(20).fill(answers[0]))
    expect(await select('select state from sale')).toEqual(['paid'])
    expect(
      members
        .map((member) => member.output())
        .join('')
        .match(/entered charge/g),
    ).toHaveLength(1)
  })

  it("finish a dead one's action and delivery once its 15 s leases lapse", async () => {
    const { join, select } = await openFleet()
    const doomed = await join({ HANG: 'yes' })
    await doomed.call('ring')
    doomed.call('sell').catch(() => {})
    await Promise.all([doomed.waitForOutput(/entered handler/), doomed.waitForOutput(/entered charge/)])
    const survivor = await join()
    expect(survivor.output()).not.toContain('entered')
    await doomed.kill('SIGKILL')
    const leases = `select lease_until - now() <= interval '15 s' from tessaline.run
      union all select lease_until - now() <= interval '15 s' from tessaline.delivery`
    expect(await select(leases)).toEqual([true, true])
    await survivor.waitForOutput(/entered handler/)
    await waitFor(async () => (await select('select state from sale')).join() === 'paid')
  })
})
