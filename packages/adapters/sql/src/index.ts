export { sqlCache, sqlLocking } from './cache.ts'
export { sqlAdapterMigrations } from './store/migrations.ts'
