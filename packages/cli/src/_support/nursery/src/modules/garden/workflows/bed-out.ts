export default defineWorkflow({
  name: 'bed-out',
  input: z.object({ plantId: z.string(), bedId: z.string().min(1) }),
  async workflow({ plantId, bedId }, scope) {
    const { step, log } = scope
    const { name } = await step.service.garden.retrievePlant(plantId)
    await step.service.garden.update(plantId, { bed_id: bedId })
    await step.emit('plant.bedded', { id: plantId, name })
    log.info(`Bedded ${name} out`)
    return { hasCaller: 'auth' in scope || 'headers' in scope }
  },
})
