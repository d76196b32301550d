export { type PostgresOptions, postgresDatabase } from './postgres-database.ts'
