export type * from '@tessaline/core'
export {
  AppError,
  DefinitionError,
  defineLink,
  defineModel,
  defineRoute,
  field,
  listParams,
  many,
  place,
  retrieveParams,
} from '@tessaline/core'
export { defineSubscriber, makeIdempotent } from '@tessaline/event-bus'
export { defineOutboundTranslation, err, ok, sendWebhook } from '@tessaline/outbound-translation'
export { defineQuery, defineQueryGraph, extendQueryGraph } from '@tessaline/query-engine'
export { defineJob, upcomingTicks } from '@tessaline/scheduler'
export {
  defineCommand,
  defineWorkflow,
  type InputOf,
  OutcomeUnknown,
  type ResultOf,
  RunNeedsAttention,
  type Step,
  WaitTimeout,
  type WorkflowStep,
} from '@tessaline/workflow-runtime'
export { z } from 'zod'
export { type Deployment, resolveAdapter } from './adapters.ts'
export type { App } from './app.ts'
export {
  type AdapterConfig,
  type AppConfig,
  type ContextConfig,
  defineConfig,
  type Mode,
  type Started,
} from './config.ts'
export { type AppOptions, createApp, type Role } from './create-app.ts'
