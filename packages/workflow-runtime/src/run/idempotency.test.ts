import { randomUUID } from 'node:crypto'
import { AppError, type Caller } from '@tessaline/core'
import { describeDatabases } from '@tessaline/dev-databases'
import { expect, it } from 'vitest'
import { command, dumpEngineTables, type TestBody } from '../_shop.ts'
import { useShop } from '../_suite.ts'

const customer = (id: string): Caller => ({ context: 'store', auth: { id, type: 'customer' }, headers: {} })
const anonymous: Caller = { context: 'store', auth: null, headers: {} }
const order: TestBody = ({ step }, { buyer }) => step.service.sales.createOrders({ buyer })

describeDatabases('idempotency keys', (open) => {
  const shop = useShop(open)
  const ordersOf = async (buyer: string) => (await shop.select('select from "order" where buyer = $1', buyer)).length

  it.each<[string, TestBody]>([
    ['plain', order],
    [
      'unique',
      async (scope, input) => [await scope.step.service.catalog.create({ sku: 'once' }), await order(scope, input)],
    ],
    [
      'durable',
      async (scope, input) => [await scope.step.action('a', { run: () => new Date() }), await order(scope, input)],
    ],
    ['sleeping', async (scope, input) => [await order(scope, input), await scope.step.sleep('nap', 30)]],
  ])('gives 20 concurrent calls of a %s command one effect and one result', async (buyer, body) => {
    const apps = [await shop.start([command(buyer, body, 'store')]), await shop.start([command(buyer, body, 'store')])]
    const options = { caller: customer('ada'), idempotencyKey: buyer }
    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, index) => apps[index % 2]?.runtime.run(buyer, { buyer }, options)),
    )
    for (const answer of answers) expect(answer).toEqual(answers[0])
    expect(await ordersOf(buyer)).toBe(1)
  })

  it('refuses other input, keeps callers apart, and ignores the order of keys', async () => {
    const { call } = shop.unstarted([command('order', order, 'store')])
    const as = (id: string) => ({ caller: customer(id), idempotencyKey: 'shared' })
    const first = await call('order', { buyer: 'x', note: 1 }, as('ada'))
    expect(await call('order', { note: 1, buyer: 'x' }, as('ada'))).toEqual(first)
    await expect(call('order', { buyer: 'y' }, as('ada'))).rejects.toMatchObject({ code: 'CONFLICT' })
    expect((await call('order', { buyer: 'y' }, as('bob'))).id).not.toBe(first.id)
    await expect(call('order', {}, { caller: anonymous, idempotencyKey: '1' })).rejects.toMatchObject({
      code: 'INVALID_DATA',
    })
  })

  it('is freed by a rollback, an undo or its expiry, and not while the run needs attention', async () => {
    const script = ['rollback', 'undo', 'succeed', 'stick']
    const { call } = shop.unstarted([
      command(
        'fickle',
        async ({ step }) => {
          const does = await step.value('does', () => script.shift())
          if (does !== 'rollback')
            await step.action('a', { run() {}, undo: () => does === 'stick' && Promise.reject(new Error('Stuck')) })
          if (does !== 'succeed') throw new AppError('CONFLICT', `${does}`)
          return does
        },
        'store',
      ),
    ])
    const again = () =>
      call('fickle', {}, { caller: customer('ada'), idempotencyKey: 'fickle', answerWithinMs: 5000 }).catch(
        (error) => error.message,
      )
    expect([await again(), await again(), await again(), await again()]).toEqual([
      'rollback',
      'undo',
      'succeed',
      'succeed',
    ])
    await shop.select(`update tessaline.idempotency_key set expires_at = now() - interval '1 s'`)
    const stuck = await again()
    expect([stuck.status, await again()]).toEqual(['needs_attention', stuck])
  })

  it('leaves neither password nor token behind', async () => {
    const dumps: string[] = []
    const { call } = shop.unstarted([
      command('sign-in', async () => ({ token: 'TOKEN-1' }), 'store'),
      command(
        'sign-in-slowly',
        ({ step }) =>
          step.action('issue', {
            run: async () => dumps.push(await dumpEngineTables(shop.database)) && { token: 'TOKEN-2' },
          }),
        'store',
      ),
    ])
    const caller = {
      ...anonymous,
      headers: { authorization: 'Bearer HEADER', cookie: 'HEADER', 'x-api-key': 'HEADER' },
    }
    for (const name of ['sign-in', 'sign-in-slowly']) {
      const options = { caller, idempotencyKey: randomUUID() }
      const first = await call(name, { password: 'PASSWORD' }, options)
      expect(await call(name, { password: 'PASSWORD' }, options)).toEqual(first)
      expect(await dumpEngineTables(shop.database)).not.toMatch(
        new RegExp(`TOKEN-|PASSWORD|HEADER|${options.idempotencyKey}`),
      )
    }
    expect(dumps).toEqual([expect.not.stringContaining('HEADER')])
  })

  it('keeps the result of a run that was answered as pending for its caller, and not in the clear', async () => {
    const signIn = command('sign-in-later', ({ step }) => step.sleep('nap', 20).then(() => 'TOKEN-3'), 'store')
    const front = shop.unstarted([signIn], { secret: 'first' })
    const worker = await shop.start([signIn])
    const options = { caller: anonymous, idempotencyKey: randomUUID(), answerWithinMs: 5000 }
    const { runId } = await front.call('sign-in-later', { password: 'PASSWORD' }, options)
    await shop.reaches(worker, runId, 'succeeded')
    expect(await dumpEngineTables(shop.database)).not.toMatch(/TOKEN-|PASSWORD/)
    expect(await front.runtime.getRun(anonymous, runId)).toEqual({ status: 'succeeded', result: 'TOKEN-3' })

    const rotated = shop.unstarted([signIn], { secret: 'second' })
    expect(await rotated.runtime.getRun(anonymous, runId)).toEqual({ status: 'succeeded' })
    expect(await rotated.call('sign-in-later', { password: 'PASSWORD' }, options)).toBe('TOKEN-3')
  })

  it('derives keys for handlers from their cause, the input and the occurrence', async () => {
    const { runtime } = shop.unstarted([command('place-order', order)])
    const handle = async (id: string | undefined) => {
      const commands = runtime.callables({ kind: 'delivery', name: 'reorder', id })
      for (const buyer of ['twice', 'twice', 'once']) await commands.placeOrder?.({ buyer })
      return [await ordersOf('twice'), await ordersOf('once')]
    }
    expect([await handle('1'), await handle('1'), await handle('2'), await handle(undefined)]).toEqual([
      [2, 1],
      [2, 1],
      [4, 2],
      [6, 3],
    ])
  })
})
