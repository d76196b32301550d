export default defineCommand({
  name: 'echo',
  context: 'web',
  input: z.object({ text: z.string(), at: z.date().optional(), sleepMs: z.number().optional() }),
  workflow: async ({ text, at, sleepMs }, { step, auth }) => {
    if (sleepMs) await step.sleep('nap', sleepMs)
    return { text, year: at?.getUTCFullYear(), caller: auth?.id ?? null, big: 2n ** 60n }
  },
})
