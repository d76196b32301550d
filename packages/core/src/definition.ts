/** Where a definition lives. File discovery reads it from the path; `place` sets it by hand. */
export interface Origin {
  readonly module?: string | undefined
  readonly context?: string | undefined
  readonly file?: string | undefined
}

export type DefinitionKind =
  | 'model'
  | 'link'
  | 'query'
  | 'query-graph'
  | 'graph-extension'
  | 'command'
  | 'workflow'
  | 'subscriber'
  | 'job'
  | 'slice'
  | 'route'

/** What every `define*` function returns: plain data, told apart by `kind`. */
export interface Definition<Kind extends DefinitionKind = DefinitionKind> {
  readonly kind: Kind
  readonly origin?: Origin
}

/** Copies definitions into a module or a context, as their folder would: `place({ module: 'catalog' }, [Product])`. */
export function place<const D extends Definition>(origin: Origin, definitions: readonly D[]): D[] {
  return definitions.map((definition) => ({ ...definition, origin: { ...definition.origin, ...origin } }))
}
