export type * from '@tessaline/core'
export {
  AppError,
  DefinitionError,
  defineLink,
  defineModel,
  defineRoute,
  field,
  listParams,
  lockingOver,
  many,
  place,
  retrieveParams,
} from '@tessaline/core'
export type * from '@tessaline/event-bus'
export { defineSubscriber, makeIdempotent } from '@tessaline/event-bus'
export type { SliceDefinition, TranslateScope, Translation, WebhookRequest } from '@tessaline/outbound-translation'
export { defineOutboundTranslation, err, ok, sendWebhook } from '@tessaline/outbound-translation'
export type * from '@tessaline/query-engine'
export { defineQuery, defineQueryGraph, extendQueryGraph } from '@tessaline/query-engine'
export type * from '@tessaline/scheduler'
export { defineJob, upcomingTicks } from '@tessaline/scheduler'
export type * from '@tessaline/workflow-runtime'
export {
  defineCommand,
  defineWorkflow,
  OutcomeUnknown,
  RunNeedsAttention,
  WaitTimeout,
} from '@tessaline/workflow-runtime'
export { z } from 'zod'
export { type Deployment, resolveAdapter } from './adapters.ts'
export type { App } from './app.ts'
export { checkedGraph } from './checked-graph.ts'
export {
  type AdapterConfig,
  type AppConfig,
  type ContextConfig,
  defineConfig,
  type Mode,
  type Started,
} from './config.ts'
export { type AppOptions, createApp, type Role } from './create-app.ts'
export { toMermaid } from './mermaid.ts'
