// A small app that uses every engine: a command, a saga, a subscriber, a job and a slice.
import {
  AppError,
  defineCommand,
  defineJob,
  defineLink,
  defineModel,
  defineOutboundTranslation,
  defineQuery,
  defineQueryGraph,
  defineSubscriber,
  err,
  field,
  many,
  ok,
  place,
  z,
} from '@tessaline/app'

/** `outside` stands for the services that the app calls. A test breaks and mends them through it. */
export function depot() {
  const outside = { courierError: '', refundError: '', stampError: '', charged: 0, booked: [] }
  const fail = (message) => {
    if (message) throw new Error(message)
  }
  const definitions = [
    place({ module: 'parcels' }, [
      defineModel('Parcel', {
        label: field.text(),
        owner: field.text().nullable(),
        tracking: field.text().nullable(),
        door_pin: field.text().nullable().secret(),
      }).primary(),
      defineModel('Stamp', { note: field.text() }),
      defineOutboundTranslation({
        name: 'book-courier',
        consumedEvents: { 'parcel.paid': z.object({ id: z.string(), door_pin: z.string() }) },
        outboundItem: z.object({ door_pin: z.string() }),
        inboundCommand: z.object({ tracking: z.string() }),
        targetName: 'record-tracking',
        externalSystem: 'Courier',
        maxRetries: 1,
        heartbeatInterval: 60,
        collect: ({ data }) => [[data.id, { door_pin: data.door_pin }]],
        async translate(id) {
          if (outside.courierError) return err(outside.courierError)
          outside.booked.push(id)
          return ok(id, { tracking: `T-${outside.booked.length}` })
        },
      }),
    ]),
    defineLink('parcel', many('stamp'), { onDelete: 'cascade' }),
    place({ context: 'counter' }, [
      defineQueryGraph({ parcel: (auth) => ({ owner: auth.id }), stamp: true }),
      defineQuery({ name: 'whoami', input: z.object({}), handler: async (_input, { auth }) => auth }),
      defineCommand({
        name: 'checkout',
        input: z.object({
          label: z.string(),
          card: z.string().default('good'),
          password: z.string().optional(),
          holdMs: z.number().optional(),
        }),
        async workflow({ label, card, holdMs }, { step, auth }) {
          const parcel = await step.service.parcels.create({ label, owner: auth?.id ?? null, door_pin: '4711-pin' })
          await step.action('charge', {
            run: async () => ++outside.charged,
            async undo() {
              fail(outside.refundError)
              outside.charged--
            },
          })
          if (holdMs) await step.sleep('hold', holdMs)
          await step.action('confirm', {
            async run() {
              if (card !== 'good') throw new AppError('CONFLICT', `The card ${card} was declined`)
            },
          })
          await step.emit('parcel.paid', { id: parcel.id, door_pin: '4711-pin', label })
          return parcel
        },
      }),
    ]),
    defineCommand({
      name: 'stamp-parcel',
      input: z.object({ id: z.string() }),
      workflow: ({ id }, { step }) => step.service.parcels.createStamps({ parcel_id: id, note: 'received' }),
    }),
    defineCommand({
      name: 'record-tracking',
      input: z.object({ id: z.string(), tracking: z.string() }),
      workflow: ({ id, tracking }, { step }) => step.service.parcels.update(id, { tracking }),
    }),
    defineSubscriber({
      name: 'stamp-new-parcels',
      event: 'parcel.created',
      retries: 0,
      async handler({ data }, { command, log }) {
        fail(outside.stampError)
        log.info('Stamping')
        await command.stampParcel({ id: data.id })
      },
    }),
    defineJob('count-parcels', '0 3 * * *', async ({ query }) => ({
      parcels: (await query.graph({ entity: 'parcel' })).length,
    })),
  ]
  return { outside, definitions }
}
