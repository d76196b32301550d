export {
  type AuthContext,
  type AuthOf,
  bearerToken,
  type Caller,
  type Claims,
  type ContextName,
  type RequestHeaders,
  SYSTEM_CALLER,
  withoutNulls,
} from './caller.ts'
export {
  type BuiltInCapabilities,
  bareScope,
  type Capabilities,
  type Geocode,
  type GeocodeCandidate,
  type GeocodeResult,
  guardCapabilities,
  notProvided,
} from './capabilities.ts'
export { type Definition, type DefinitionKind, type Origin, place } from './definition.ts'
export { AppError, DefinitionError, type ErrorCode, type Issue, messageOf } from './errors.ts'
export { type EventGraph, type GraphEdge, type GraphNode, type GraphNodeKind, graphNode } from './event-graph.ts'
export { DEFAULT_GRAPH_LIMITS, type EntityDescription, type GraphAnswer, type GraphLimits } from './graph/answer.ts'
export { listParams, retrieveParams } from './graph/params.ts'
export type {
  AggregateConfig,
  AggregateRow,
  Comparisons,
  CountMode,
  EntityName,
  EntityNamed,
  FieldFilter,
  FieldPath,
  FieldsOf,
  Filters,
  GraphPage,
  GraphQueryConfig,
  GraphRow,
  InferEntityResult,
  KnownName,
  LinkColumnsOf,
  ListWindow,
  Measure,
  Pagination,
  QueryService,
  RelationList,
  RelationPagination,
  RelationPath,
  RelationsOf,
  Sort,
  SortBy,
  SortOrder,
  SortPair,
  TargetOf,
  UntypedQueryService,
  UntypedRow,
  ValuePath,
} from './graph/types.ts'
export { newId, newUnguessableId } from './ids.ts'
export { isSchema, parseInput } from './input.ts'
export type { Actor, Message, MessageMetadata } from './message.ts'
export { buildCatalog } from './model/build-catalog.ts'
export type { Catalog, Entity, Field, Join, Pivot, PivotEnd, Relation } from './model/catalog.ts'
export { type Decoder, decoderFor, selectExpression, sqlType, toParameter } from './model/codecs.ts'
export {
  defineLink,
  type LinkDefinition,
  type LinkEnd,
  type LinkOptions,
  many,
  type OnDelete,
} from './model/define-link.ts'
export { defineModel, type Fields, type ModelDefinition } from './model/define-model.ts'
export {
  type AnyField,
  type Bound,
  FieldBuilder,
  type FieldSpec,
  type FieldType,
  field,
  type JsonValue,
} from './model/field.ts'
export { parseOperand, parseValue } from './model/parse-value.ts'
export { toWireJson } from './model/wire-json.ts'
export {
  camelCase,
  fitIdentifier,
  kebabCase,
  nameKey,
  pascalCase,
  pluralName,
  quoteIdentifier,
  snakeCase,
} from './names.ts'
export type { Adapter } from './ports/adapter.ts'
export type {
  AuthenticatedCaller,
  ContextDescription,
  Endpoint,
  HttpLimits,
  HttpOptions,
  IApiPort,
  LiveSettings,
  QueryCallOptions,
  RateLimit,
} from './ports/api.ts'
export type { IAuthPort, TokenRequest } from './ports/auth.ts'
export type { ICachePort } from './ports/cache.ts'
export { type ChangeListener, createChangeFeed, type IChangeFeedPort } from './ports/change-feed.ts'
export { type IClockPort, systemClock } from './ports/clock.ts'
export type {
  Cause,
  CommandCallables,
  HandlerScope,
  ICommandPort,
  RunAnswer,
  RunOptions,
  RunStatus,
  RunView,
} from './ports/commands.ts'
export type {
  IDatabasePort,
  NotificationListener,
  QueryResult,
  SqlRunner,
  Statement,
  Transaction,
  TransactionOptions,
  TransactionScope,
} from './ports/database.ts'
export type { Worker } from './ports/engine.ts'
export type { IOutboxPort, ISubscribingPort, OutboxWrite, Subscription } from './ports/events.ts'
export { type ILockingPort, type Lease, lockingOver } from './ports/locking.ts'
export type { ILoggerPort, LogFields } from './ports/logger.ts'
export type {
  Delivery,
  DeliveryFilter,
  DeliveryOperations,
  DeliverySelection,
  DeliveryStatus,
  EventFilter,
  SubscriberSummary,
} from './ports/operations/deliveries.ts'
export type {
  ItemAttempt,
  ItemDetails,
  ItemFilter,
  ItemOperations,
  ItemRedrive,
  ItemStatus,
  ItemSummary,
  SliceSummary,
} from './ports/operations/items.ts'
export type { JobOperations, JobSummary, TickFilter, TickStatus, TickSummary } from './ports/operations/jobs.ts'
export type { ActivityBucket, Backlog, Page, PageRequest, WorkOverview } from './ports/operations/listing.ts'
export type { IOperationsPort } from './ports/operations/operations.ts'
export type {
  AuditStatus,
  OperatorAction,
  OperatorOptions,
  RunDetail,
  RunFilter,
  RunOperations,
  RunStep,
  RunSummary,
} from './ports/operations/runs.ts'
export type { ConditionTarget, IReadingPort } from './ports/reading.ts'
export type { ISchedulerPort } from './ports/scheduler.ts'
export type { IEventTransportPort, Parcel } from './ports/transport.ts'
export { redactFields, redactText, secretFieldNames } from './redact.ts'
export type {
  CapabilityRegistry,
  CommandRegistry,
  ContextRegistry,
  EntityRegistry,
  EntityShape,
  EventRegistry,
  WorkflowRegistry,
} from './registry.ts'
export { defineRoute, type RouteDefinition, type RouteScope } from './route.ts'
export { DatabaseError, toAppError } from './sql/database-error.ts'
export {
  type EngineMigrations,
  migrateEngines,
  type PendingEngineStep,
  pendingEngineSteps,
  SCHEMA_LOCK,
} from './sql/engine-migrations.ts'
export { Listeners } from './sql/listeners.ts'
export { type Session, transactionsOver } from './sql/transaction.ts'
export { encodeParameter, encodeParameters, type RowReader, rowCountOf, rowReader } from './sql/wire-values.ts'
export { createTelemetry, type Telemetry, type TraceOptions, type WorkKind } from './telemetry.ts'
