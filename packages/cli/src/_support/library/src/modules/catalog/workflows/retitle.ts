export default defineWorkflow({
  name: 'retitle',
  input: z.object({ id: z.string(), title: z.string() }),
  workflow: async ({ id, title }, { step }) => {
    await step.service.catalog.update(id, { title })
    return { length: title.length }
  },
})
