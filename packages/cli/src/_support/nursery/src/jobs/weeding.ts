export default [
  defineJob('weed', '0 6 * * 1', async ({ command, log }) => {
    const outcome = await command.pullSeedlings({})
    log.info(`Pulled ${outcome.pulled.toFixed()}`)
    return outcome
  }),
  defineJob({ name: 'look-around', schedule: '0 6 * * 1', handler: async (scope) => Object.keys(scope).sort() }),
]
