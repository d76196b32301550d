export { nodeCronScheduler } from './scheduler.ts'
