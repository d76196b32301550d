export default defineCommand({
  name: 'sow',
  input: z.object({ name: z.string(), bedId: z.string(), frost: z.boolean().default(false) }),
  async workflow({ name, bedId, frost }, { step }) {
    const { id } = await step.service.garden.create({ name })
    const { hasCaller } = await step.workflow.garden.bedOut({ plantId: id, bedId })
    await step.action('water', {
      run() {
        if (frost) throw new AppError('UNAVAILABLE', 'The hose is frozen')
      },
    })
    return { id, hasCaller }
  },
})
