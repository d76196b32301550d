import { defineCommand } from '@tessaline/app'
import { defineModel, field, place } from '@tessaline/core'
import { afterAll, beforeAll, expect, it } from 'vitest'
import * as z from 'zod'
import { createTestApp } from './index.ts'

let work: (db) => Promise<unknown>
let app: Awaited<ReturnType<typeof createTestApp>>

beforeAll(async () => {
  app = await createTestApp({
    definitions: [
      ...place({ module: 'notes' }, [defineModel('Note', { title: field.text().unique() })]),
      defineCommand({
        name: 'run',
        input: z.object({}),
        workflow: (_input, { step }) => step.sql('work', { run: (db) => work(db) }),
      }),
    ],
  })
})
afterAll(() => app?.stop())

function run(given: typeof work) {
  work = given
  return app.command.run({})
}
const note = (id: string, title = id) => ({ id, title, created_at: new Date(), updated_at: new Date() })

it('counts the rows that each kind of statement changed', async () => {
  const counts = await run(async (db) => [
    (
      await db
        .insertInto('note')
        .values([note('a'), note('b')])
        .executeTakeFirst()
    ).numInsertedOrUpdatedRows,
    (await db.updateTable('note').set({ title: 'c' }).where('id', '=', 'a').executeTakeFirst()).numUpdatedRows,
    (await db.deleteFrom('note').where('id', '=', 'none').executeTakeFirst()).numDeletedRows,
  ])
  expect(counts).toEqual([2n, 1n, 0n])
})

it("keeps the database's refusal recognizable", async () => {
  const twice = (db) =>
    db
      .insertInto('note')
      .values([note('d', 'same'), note('e', 'same')])
      .execute()
  await expect(run(twice)).rejects.toMatchObject({ code: 'CONFLICT' })
})

it.each([
  ['transaction', (db) => db.transaction().execute(async () => {}), 'cannot start or end one'],
  ['startTransaction', (db) => db.startTransaction().execute(), 'cannot start or end one'],
  ['stream', (db) => db.selectFrom('note').selectAll().stream().next(), 'use query.iterate'],
])('refuses %s, and says why', async (_name, misuse, message) => {
  await expect(run(misuse)).rejects.toThrow(message)
})
