export type * from './query-service.ts'
