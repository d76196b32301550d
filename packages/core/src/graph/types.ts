export type * from './aggregate-types.ts'
export type {
  EntityName,
  FieldsOf,
  InferEntityResult,
  LinkColumnsOf,
  RelationsOf,
  TargetOf,
  UntypedRow,
  WithModelNames,
} from './entity-types.ts'
export type * from './filter-types.ts'
export type * from './query-service.ts'
export type * from './selection-types.ts'
