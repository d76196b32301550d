import { defineJob } from '@tessaline/app'

export default defineJob('cleanup-draft-products', '0 3 * * *', async ({ command, log }) => {
  const result = await command.cleanupDraftProducts({ olderThanDays: 30 })
  log.info('Deleted old drafts', result)
  return result
})
