import { setTimeout } from 'node:timers/promises'

export default [
  defineCommand({
    name: 'add-book',
    input: z.object({ title: z.string().min(1), isbn: z.string() }),
    workflow: async (input, { step }) => step.service.catalog.create(input),
  }),
  defineCommand({
    name: 'add-book-and-fail',
    input: z.object({ title: z.string(), isbn: z.string() }),
    workflow: async (input, { step }) => {
      await step.service.catalog.create(input)
      throw new AppError('CONFLICT', 'Changed my mind')
    },
  }),
  defineCommand({
    name: 'take-a-while',
    input: z.object({}),
    output: z.object({ finished: z.boolean() }),
    workflow: async (_input, { step, log }) => {
      log.info('Taking a while')
      await step.action('dawdle', { run: () => setTimeout(500) })
      return { finished: true, unlisted: 1 }
    },
  }),
]
