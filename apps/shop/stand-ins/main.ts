// Runs the stand-ins as a process of their own, for several shop processes to share.
import { environment } from '../environment.ts'
import { startStandIns } from './server.ts'

if (!environment.PAYMENTS_WEBHOOK_SECRET) {
  console.error('Set PAYMENTS_WEBHOOK_SECRET, here and for the shop. `openssl rand -base64 32` makes one.')
  process.exit(1)
}

const { url } = await startStandIns({
  host: environment.STAND_INS_HOST,
  shopUrl: environment.PUBLIC_URL,
  port: environment.STAND_INS_PORT,
  webhookSecret: environment.PAYMENTS_WEBHOOK_SECRET,
  paceMs: environment.STAND_INS_PACE_MS,
})
console.log(`Stand-ins are listening. Start the shop with STAND_INS_URL=${url}`)
