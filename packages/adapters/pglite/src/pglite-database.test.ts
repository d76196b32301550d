import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { databaseContract } from '@tessaline/contracts'
import { startScript } from '@tessaline/dev-servers'
import { expect, it } from 'vitest'
import { pgliteDatabase } from './index.ts'

databaseContract('pglite', () => pgliteDatabase())

it('refuses a folder that another process holds, and opens it whole right after kill -9', async () => {
  const directory = join(mkdtempSync(join(process.env.TESSALINE_TEST_SCRATCH, 'lock-')), 'with spaces')
  const holder = startScript(new URL('./_hold-folder.ts', import.meta.url), { args: [directory] })
  await holder.waitForOutput(/written/)
  await expect(pgliteDatabase({ directory })).rejects.toThrow('in use by another process')
  await holder.kill('SIGKILL')

  const database = await pgliteDatabase({ directory, waitTimeoutMs: 100 })
  expect((await database.query({ text: 'select * from kept' })).rows).toEqual([{ n: 1 }])

  const outerHandleInside = database.transaction(async (scope) => {
    await scope.query({ text: 'select 1' })
    await database.query({ text: 'select 1' })
  })
  await expect(outerHandleInside).rejects.toThrow('an open transaction is holding it')
  await database.close()
})

it('survives runaway recursion, and reports no success once its engine has crashed', async () => {
  const database = await pgliteDatabase()
  const run = (text: string) => database.query({ text })
  await run(`create function endless() returns integer language plpgsql as 'begin return endless(); end'`)
  await expect(run('select endless()')).rejects.toMatchObject({ sqlState: '54001' })
  expect((await run('select 1 as n')).rows).toEqual([{ n: 1 }])
  expect((await database.query({ text: '-- nothing', script: true })).rowCount).toBe(0)

  await run(`set max_stack_depth = '2MB'`)
  await expect(run('select endless()')).rejects.toThrow('has crashed')
  await expect(run('select 1')).rejects.toThrow('has crashed')
  await database.close()
})
