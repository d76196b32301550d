export type { BullmqOptions } from './broker.ts'
export { bullmqScheduler } from './scheduler.ts'
export { bullmqTransport } from './transport.ts'
