export * from './given-slice.ts'
export { createTestApp, type TestApp, type TestAppOptions, type TestCaller } from './test-app.ts'
export type { TestClock } from './test-clock.ts'
