import { defineCommand, z } from '@tessaline/app'

export default defineCommand({
  name: 'settle-payment',
  description: 'Tells a waiting checkout how its bank transfer ended.',
  input: z.object({ runId: z.string(), paid: z.boolean() }),
  workflow: async ({ runId, paid }, { step }) => ({ woken: await step.signal(runId, 'payment-settled', { paid }) }),
})
