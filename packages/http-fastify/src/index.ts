export { type TessalinePluginOptions, tessalinePlugin } from './plugin.ts'
export { type Problem, problemHandler, sendProblem, toProblem } from './problem.ts'
export { createServer } from './server.ts'
export { DEFAULT_HTTP_LIMITS, DEFAULT_LIVE_SETTINGS } from './settings.ts'
