import { type Message, place } from '@tessaline/core'
import { expect, expectTypeOf, test } from 'vitest'
import { createMessage, defineSubscriber, makeIdempotent } from './index.ts'
import { collectSubscribers, orderingKey } from './subscribers.ts'

const handler = async () => {}

test.each([
  [{ event: '', handler }, 'Subscriber event must be non-empty'],
  [{ event: [], handler }, 'Subscriber event must be non-empty'],
  [{ handler }, 'Subscriber event must be non-empty'],
  [{ event: 'a' }, 'Subscriber handler must be a function'],
  [{ event: 'a\0', handler }, 'cannot name a subscriber or an event'],
  [{ event: 'a', handler, concurrency: 0 }, 'concurrency cannot be 0'],
  [{ event: 'a', handler, retrys: 1 }, 'no option "retrys"'],
  [{ event: 'a', handler, orderBy: 1 }, 'orderBy must be a function or a path'],
])('%j is refused', (options, message) => {
  expect(() => defineSubscriber(options as never)).toThrow(message)
})

test('a subscriber is named by its file, and no two share a name', () => {
  const nameless = defineSubscriber({ event: 'a', handler })
  const inFile = place({ file: 'src/subscribers/send-mail.ts' }, [nameless])
  expect([...collectSubscribers(inFile).keys()]).toEqual(['send-mail'])
  expect(() => collectSubscribers([nameless])).toThrow('has no name')
  expect(() => collectSubscribers([...inFile, ...inFile])).toThrow('Two subscribers are named "send-mail"')
})

test('an ordering key is a function or a path', () => {
  const event = createMessage('order.paid', { id: 7, cart: null })
  const keys = ['id', 'data.id', 'metadata.sourceId', 'cart.id', () => 7].map((by) => orderingKey(by, event))
  expect(keys).toEqual(['7', '7', '7', undefined, '7'])
})

test('the generic types the data, through makeIdempotent too', () => {
  const { events } = defineSubscriber<{ sku: string }>({
    event: ['a', 'b', 'a'],
    orderBy: (event) => event.data.sku,
    handler: makeIdempotent(async (event) => expectTypeOf(event).toEqualTypeOf<Message<{ sku: string }>>()),
  })
  expect(events).toEqual(['a', 'b'])
})
