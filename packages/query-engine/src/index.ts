export { defineQuery, type QueryConfig, type QueryDefinition, type QueryScope } from './define/define-query.ts'
export {
  type AccessRule,
  type AccessRules,
  defineQueryGraph,
  type EntityAccess,
  type QueryGraphDefinition,
  type RowScope,
} from './define/define-query-graph.ts'
export {
  extendQueryGraph,
  type GraphExtensionConfig,
  type GraphExtensionDefinition,
  type ResolverApp,
  type ResolverQuery,
  type ResolverScope,
} from './define/extend-query-graph.ts'
export { createQueryEngine, type QueryEngine, type QueryEngineOptions } from './query-engine.ts'
