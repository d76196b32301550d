export { createScheduler, type JobSettings, type Scheduler, type SchedulerOptions } from './create-scheduler.ts'
export {
  type CatchUp,
  defineJob,
  type JobConfig,
  type JobDefinition,
  type JobHandler,
  type JobOptions,
  type JobScope,
} from './define-job.ts'
export { type UpcomingTicks, upcomingTicks } from './jobs.ts'
export { schedulerMigrations } from './store/migrations.ts'
