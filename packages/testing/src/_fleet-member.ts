// One process of a fleet, on the default settings. With HANG set, its outside calls and handlers never return.
import { defineCommand, defineModel, defineSubscriber, field, place, z } from '@tessaline/app'
import { createServer } from '@tessaline/http-fastify'
import { createTestApp } from './index.ts'

async function outside(what) {
  console.log(`entered ${what}`)
  if (process.env.HANG) await new Promise(() => {})
}

const definitions = [
  defineModel('Sale', { state: field.text() }),
  place({ context: 'till' }, [
    defineCommand({
      name: 'sell',
      input: z.object({}),
      async workflow(_input, { step }) {
        const { id } = await step.service.sale.create({ state: 'new' })
        await step.action('charge', { run: () => outside('charge') })
        return step.service.sale.update(id, { state: 'paid' })
      },
    }),
    defineCommand({ name: 'ring', input: z.object({}), workflow: (_input, { step }) => step.emit('bell.rung', {}) }),
  ]),
  defineSubscriber({ name: 'listen', event: 'bell.rung', handler: () => outside('handler') }),
]

const app = await createTestApp({ definitions, env: process.env, contexts: { till: { public: true } } })
console.log(`serving ${await createServer({ api: app.api }).listen({ host: '127.0.0.1', port: 0 })}`)
