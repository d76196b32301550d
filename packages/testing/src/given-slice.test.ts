import { defineOutboundTranslation, err, ok } from '@tessaline/outbound-translation'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { givenSlice } from './given-slice.ts'

const locate = givenSlice(
  defineOutboundTranslation({
    name: 'locate',
    consumedEvents: { 'address.created': z.object({ id: z.string(), line: z.string().min(1) }) },
    outboundItem: z.object({ line: z.string() }),
    inboundCommand: z.object({ latitude: z.number().max(90) }),
    targetName: 'place-address',
    maxRetries: 1,
    collect: ({ data }, { sourceId }) => [[sourceId, { line: data.line }]],
    async translate(id, { line }, { capabilities }) {
      const answer = await capabilities.geocode(line)
      if (answer.status === 'unavailable') return err(answer.reason)
      return answer.status === 'found' ? ok(id, { latitude: answer.candidates[0].latitude }) : ok()
    },
  }),
)
const todo = locate.givenTodo('a1', { line: 'Quay 1' })
const geocoding = (answer: object) => ({ capabilities: { geocode: async () => answer } })

test('events give to-dos, and the first payload wins', async () => {
  const collected = locate
    .givenEvent('address.created', { id: 'a1', line: 'Quay 1' })
    .givenEvent('address.created', { id: 'a1', line: 'Quay 2' })
    .whenCollect()
  await collected.thenTodos([['a1', { line: 'Quay 1' }]])
  await expect(collected.thenTodos([])).rejects.toThrow('Quay 1')
  await expect(collected.thenFails()).rejects.toThrow('Expected collect to fail')
})

test('an event that fails its schema fails collect', () =>
  locate.givenEvent('address.created', { id: 'a1', line: '' }).whenCollect().thenFails('line'))

test('the real translate gives a command, none, or a retry', async () => {
  await todo
    .whenTranslate(geocoding({ status: 'found', candidates: [{ latitude: 5 }] }))
    .thenCommand('a1', { latitude: 5 })
  await todo.whenTranslate(geocoding({ status: 'no_match' })).thenNoCommand()
  await todo.whenTranslate(geocoding({ status: 'unavailable', reason: 'busy' })).thenRetry('busy')
  await todo.whenTranslate().thenRetry('The capability "geocode" was not provided')
})

test("a mocked translate is held to the slice's rules", async () => {
  await todo.whenTranslateMocked((id) => ok(id, { latitude: 1 })).thenCommand('a1', { latitude: 1 })
  await todo.whenTranslateMocked(ok('a1', { latitude: 91 })).thenAbandoned('latitude')
  await todo.whenTranslateMocked(err('gone', { permanent: true })).thenAbandoned('gone')
  await todo.whenTranslateMocked(err('busy'), { attempt: 2 }).thenAbandoned('busy')
})

test('a check that does not hold says what happened', async () => {
  await expect(todo.whenTranslateMocked(err('busy')).thenNoCommand()).rejects.toThrow(/Expected "complete".*busy/s)
  await expect(todo.whenTranslateMocked(err('busy')).thenRetry(/gone/)).rejects.toThrow("it said 'busy'")
  await expect(todo.whenTranslateMocked(ok('a1', { latitude: 1 })).thenCommand('a2', { latitude: 1 })).rejects.toThrow()
})
