// `tessaline generate` fills these interfaces by declaration merging. While one is empty, its names are `string`.
// biome-ignore-all lint/suspicious/noEmptyInterface: only interfaces merge

/** What is known of one entity at compile time. */
export interface EntityShape {
  module: string
  /** As in service names: `Product` in `retrieveProduct`, and `Products` in `listProducts`. */
  singular: string
  plural: string
  /** Whether the module's short service names (`create`, `update`, ...) mean this entity. */
  primary: boolean
  external: boolean
  /** The fields in `*`. */
  row: object
  secrets: object
  /** What a create takes. */
  input: object
  relations: { [name: string]: { entity: string; many: boolean; nullable: boolean; columns: object } }
}

/** Entity name (snake_case) to `EntityShape`. */
export interface EntityRegistry {}

/** Command name (camelCase) to `{ input, result }`. */
export interface CommandRegistry {}

/** Module name (camelCase) to workflow name (camelCase) to `{ input, result }`. */
export interface WorkflowRegistry {}

/** Event name to its data. Automatic events are generated; an app may declare its own. */
export interface EventRegistry {}

/** Context name to `{ auth }`, where a public context's `auth` includes `null`. */
export interface ContextRegistry {}

/** Capability name to what the config provides under it. */
export interface CapabilityRegistry {}
