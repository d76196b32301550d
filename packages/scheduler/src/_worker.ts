// A worker process whose clock is off by SKEW_MS. Its job prints each tick, and with HANG never ends.
import { postgresDatabase } from '@tessaline/adapter-postgres'
import { schedulerOn } from './_fleet.ts'
import { defineJob } from './index.ts'

const { URL: url = '', SKEW_MS = '0', HANG, LEASE_MS = '15000' } = process.env
const realNow = Date.now
Date.now = () => realNow() + Number(SKEW_MS)

const job = defineJob('job', '* * * * *', ({ tick }) => {
  console.log(`ran ${tick.scheduledAt.toISOString()}`)
  return new Promise((resolve) => HANG || setTimeout(resolve, 1))
})
const scheduler = schedulerOn(postgresDatabase({ url, poolSize: 2 }), [job], {
  settings: { leaseMs: Number(LEASE_MS), pollMs: 100 },
})
await scheduler.start()
process.stdin.on('data', async (round) => {
  await scheduler.settle()
  console.log(`settled ${round}`)
})
console.log('ready')
