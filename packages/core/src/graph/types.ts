export type * from './aggregate-types.ts'
export type {
  FieldsOf,
  InferEntityResult,
  LinkColumnsOf,
  RelationsOf,
  TargetOf,
  UntypedRow,
} from './entity-types.ts'
export type * from './filter-types.ts'
export type { EntityName, EntityNamed, KnownName } from './name-types.ts'
export type * from './query-service.ts'
export type { FieldPath, GraphRow, RelationPath } from './selection-types.ts'
