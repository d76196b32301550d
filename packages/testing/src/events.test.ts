import { defineCommand, defineModel, defineSubscriber, field, makeIdempotent, z } from '@tessaline/app'
import { type Message, place } from '@tessaline/core'
import { createPostgresDatabase, postgresAvailable } from '@tessaline/dev-servers'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createTestApp, type TestApp } from './index.ts'

for (const kind of ['pglite', 'postgres']) {
  describe.skipIf(kind === 'postgres' && !postgresAvailable)(`events in an app (${kind})`, () => {
    let app: TestApp
    const changes: Message[] = []
    const calls = { flaky: 0, once: 0 }
    const notes = async (text: string) => app.query.graph({ entity: 'note', filters: { text } })
    const emit = (name: string, fail = false) => app.command.announce?.({ name, fail })
    const definitions = [
      ...place({ module: 'notes' }, [defineModel('Note', { text: field.text() })]),
      defineCommand({
        name: 'announce',
        input: z.object({ name: z.string(), fail: z.boolean() }),
        async workflow({ name, fail }, { step }) {
          await step.emit(name, { id: 'same' })
          if (fail) throw new Error('refused')
        },
      }),
      defineCommand({
        name: 'write-note',
        input: z.object({ text: z.string() }),
        workflow: (input, { step }) => step.service.notes.create(input),
      }),
      defineCommand({
        name: 'note-life',
        input: z.object({}),
        async workflow(_input, { step }) {
          const { id } = await step.service.notes.create({ text: 'born' })
          await step.service.notes.update(id, { text: 'grown' })
          await step.service.notes.delete(id)
          return id
        },
      }),
      defineSubscriber({
        name: 'changes',
        event: ['note.created', 'note.updated', 'note.deleted'],
        orderBy: 'id',
        handler: (event) => changes.push(event),
      }),
      defineSubscriber({
        name: 'flaky',
        event: 'flaky.asked',
        async handler(_event, { command }) {
          await command.writeNote({ text: 'twice' })
          await command.writeNote({ text: 'twice' })
          if (++calls.flaky < 3) throw new Error('after its commands')
        },
      }),
      defineSubscriber<{ id: string }>({
        name: 'once',
        event: 'once.asked',
        handler: makeIdempotent(() => calls.once++, { keyFn: (event) => event.data.id }),
      }),
      defineSubscriber({
        name: 'loop',
        event: 'loop.asked',
        handler: (_event, { command }) => command.announce({ name: 'loop.asked', fail: false }),
      }),
    ]

    beforeAll(async () => {
      const env = kind === 'postgres' ? { DATABASE_URL: await createPostgresDatabase() } : {}
      app = await createTestApp({ definitions, env, settings: { events: { maxDepth: 5 } } })
    })
    afterAll(() => app.stop())

    test('generated writes emit created, updated and deleted, with the id as their data', async () => {
      const id = await app.command.noteLife({})
      await app.settle()
      expect(changes).toMatchObject(
        ['created', 'updated', 'deleted'].map((verb) => ({
          eventName: `note.${verb}`,
          data: { id },
          metadata: { source: 'note', sourceId: id },
        })),
      )
    })

    test('a command that throws leaves no event', async () => {
      await expect(emit('never.sent', true)).rejects.toThrow('refused')
      expect((await app.operations.deliveries.listEvents({ name: 'never.sent' })).rows).toEqual([])
    })

    test("a subscriber's commands have one effect each, however often it runs", async () => {
      await emit('flaky.asked')
      for (const [waitMs, attempts] of [
        [0, 1],
        [1000, 2],
        [2000, 3],
      ] as const) {
        await app.clock.advance(waitMs)
        await app.settle()
        expect(calls.flaky).toBeGreaterThanOrEqual(attempts)
      }
      expect(await notes('twice')).toHaveLength(2)
      const [delivery] = (await app.operations.deliveries.list({ subscriber: 'flaky' })).rows
      expect(delivery).toMatchObject({ status: 'done', failures: 2 })
      expect((await app.operations.runs.list({ causeId: delivery?.causeId })).rows).toHaveLength(2)
      expect(changes.at(-1)?.metadata).toMatchObject({ causationId: delivery?.event.metadata.id, depth: 1 })
    })

    test('makeIdempotent remembers a key for 24 hours', async () => {
      const counts: number[] = []
      for (const hours of [0, 23, 2]) {
        await app.clock.advance(hours * 3_600_000)
        await emit('once.asked')
        await app.settle()
        counts.push(calls.once)
      }
      expect(counts).toEqual([1, 1, 2])
    })

    test('a subscriber that feeds itself through a command is stopped, and that is logged', async () => {
      await emit('loop.asked')
      await app.settle()
      const { rows } = await app.operations.deliveries.list({ subscriber: 'loop' })
      expect(rows.map(({ status }) => status)).toEqual(['dead', ...Array(5).fill('done')])
      expect(app.logs.filter(({ level }) => level === 'error').at(-1)?.fields).toMatchObject({ subscriber: 'loop' })
    })
  })
}
