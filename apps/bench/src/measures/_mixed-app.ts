// An app that keeps every engine busy: plain commands, sagas that are sometimes undone, a subscriber and a slice.
import {
  type App,
  AppError,
  type AppOptions,
  defineCommand,
  defineJob,
  defineLink,
  defineModel,
  defineOutboundTranslation,
  defineSubscriber,
  field,
  many,
  ok,
  place,
  z,
} from '@tessaline/app'
import { openApp } from '../harness/open-app.ts'

const ACCOUNTS = 1000
const account = z.object({ id: z.string() })

const definitions = [
  place({ module: 'bank' }, [
    defineModel('Account', { balance: field.integer().default(0), notices: field.integer().default(0) }).primary(),
    defineModel('Card', { label: field.text() }),
  ]),
  defineLink('account', many('card')),
  defineCommand({
    name: 'open-accounts',
    input: z.object({}),
    async workflow(_input, { step }) {
      const ids = Array.from({ length: ACCOUNTS }, (_, n) => `a${n}`)
      await step.service.bank.createAccounts(ids.map((id) => ({ id })))
      await step.service.bank.createCards(
        ids.flatMap((id) => ['one', 'two'].map((label) => ({ label, account_id: id }))),
      )
    },
  }),
  defineCommand({
    name: 'deposit',
    input: account,
    workflow: ({ id }, { step }) => step.service.bank.update(id, { balance: { $inc: 1 } }),
  }),
  defineCommand({
    name: 'pay',
    input: account.extend({ isDeclined: z.boolean() }),
    async workflow({ id, isDeclined }, { step }) {
      await step.service.bank.update(id, { balance: { $inc: -1 } })
      await step.action('transfer', { run: async () => 'sent', undo: async () => {} })
      if (isDeclined) throw new AppError('CONFLICT', 'Declined')
      await step.emit('account.paid', { id })
    },
  }),
  defineCommand({
    name: 'note',
    input: account,
    workflow: ({ id }, { step }) => step.service.bank.update(id, { notices: { $inc: 1 } }),
  }),
  defineSubscriber<{ id: string }>({
    name: 'note-payments',
    event: 'account.paid',
    handler: ({ data }, { command }) => command.note?.(data),
  }),
  defineOutboundTranslation({
    name: 'send-receipt',
    consumedEvents: { 'account.paid': account },
    outboundItem: account,
    externalSystem: 'Mail',
    collect: ({ data, metadata }) => [[metadata.id, data]],
    translate: async () => ok(),
  }),
  defineJob('count', '* * * * *', ({ query }) =>
    query.aggregate({ entity: 'account', select: { total: { $sum: 'balance' } } }),
  ),
]

export async function openMixedApp(databaseUrl: string, settings?: AppOptions['settings']): Promise<App> {
  const app = await openApp(databaseUrl, { definitions, settings })
  await app.command.openAccounts?.({})
  return app
}

/** Of ten operations, six are reads, three are commands and one is a saga. One saga in fifty is undone. */
export async function mixedOperation({ query, command }: App, n: number): Promise<unknown> {
  const id = `a${(n * 7919) % (ACCOUNTS - 3)}`
  if (n % 10 > 3) return query.graph({ entity: 'account', fields: ['*', 'cards.*'], filters: { id } })
  if (n % 10 > 0) return command.deposit?.({ id })
  const isDeclined = n % 500 === 0
  return command.pay?.({ id, isDeclined }).catch((error) => {
    if (!isDeclined) throw error
  })
}
