import {
  type AuthContext,
  type AuthOf,
  type Definition,
  DefinitionError,
  type EntityName,
  type EntityNamed,
  type EntityRegistry,
  type Filters,
  type InferEntityResult,
  type LinkColumnsOf,
  type RelationsOf,
} from '@tessaline/core'
import { isPlainObject } from '../request/invalid.ts'

export type RowScope<Name extends string, Auth> = (auth: Auth) => Filters<Name>

type LinkColumnName<Relation> = Relation extends unknown ? keyof LinkColumnsOf<Relation> : never

type ListedField<Name extends string> = Name extends keyof EntityRegistry
  ? keyof InferEntityResult<Name> | LinkColumnName<RelationsOf<Name>[keyof RelationsOf<Name>]>
  : string

export type AccessRule<Name extends string = string, Auth = AuthContext> =
  | true
  | RowScope<Name, Auth>
  | {
      /** A function needs a caller. A plain filter binds everybody, callers without a token included. */
      readonly where?: RowScope<Name, Auth> | Filters<Name>
      /** The only fields that the graph route shows. Without a list, it shows all that are not secret. */
      readonly fields?: readonly ListedField<Name>[]
    }

type RuleIn<Context extends string | undefined, Name extends string> =
  | (Name extends EntityName ? AccessRule<Name, NonNullable<AuthOf<Context>>> : never)
  | (string extends Name ? Context & string : Name extends 'context' ? Context : never)

/** `Names` are the keys as they are spelt. A call infers them. */
export type AccessRules<Context extends string | undefined = undefined, Names extends string = never> = {
  readonly [Name in EntityName]?: NoInfer<RuleIn<Context, Name>>
} & {
  readonly [Name in Names]: NoInfer<Name extends EntityName ? unknown : RuleIn<Context, EntityNamed<Name>>>
} & {
  /** Types `auth`. The folder that the file is in decides the context, where there is one. */
  readonly context?: Context
}

export interface EntityAccess {
  readonly where?: ((auth: AuthContext) => unknown) | object | undefined
  readonly fields?: readonly string[] | undefined
}

export interface QueryGraphDefinition extends Definition<'query-graph'> {
  readonly context: string | undefined
  readonly access: '*' | Readonly<Record<string, EntityAccess>>
}

/**
 * Opens `POST /api/{context}/graph` to every entity (`'*'`) or to those listed. The row scopes bind the context's
 * named queries and commands too.
 */
export function defineQueryGraph<const Context extends string | undefined = undefined, Names extends string = never>(
  access: '*' | AccessRules<Context, Names>,
  options?: { readonly context?: Context },
): QueryGraphDefinition
export function defineQueryGraph(access: unknown, options?: { readonly context?: string }): QueryGraphDefinition {
  if (access === '*') return { kind: 'query-graph', context: options?.context, access }
  if (!isPlainObject(access)) {
    throw new DefinitionError(`defineQueryGraph takes '*' or a rule for each entity`, {
      fix: 'write defineQueryGraph({ product: true })',
    })
  }
  // No rule is a string, so an entity may be named "context" as well.
  const context = typeof access.context === 'string' ? access.context : undefined
  const rules = Object.entries(access).filter(([name]) => name !== 'context' || context === undefined)
  return {
    kind: 'query-graph',
    context: options?.context ?? context,
    access: Object.fromEntries(rules.map(([name, rule]) => [name, parseRule(name, rule)])),
  }
}

function parseRule(name: string, rule: unknown): EntityAccess {
  if (rule === true) return {}
  if (typeof rule === 'function') return { where: rule }
  function refuse(problem: string, fix: string): never {
    throw new DefinitionError(`The rule for "${name}" ${problem}`, { fix })
  }
  const forms = 'use true, (auth) => filters or { where, fields }, and leave out an entity to block it'
  if (!isPlainObject(rule)) refuse('is not valid', forms)
  const { where, fields, ...rest } = rule
  const [unknown] = Object.keys(rest)
  if (unknown) refuse(`has the unknown key "${unknown}"`, forms)
  // A key that is there but undefined is more likely a failed import than a wish to open the entity.
  if ('where' in rule && typeof where !== 'function' && !isPlainObject(where)) {
    refuse('has a "where" that is neither a function nor a filter', 'write where: (auth) => ({ owner_id: auth.id })')
  }
  if ('fields' in rule && !(Array.isArray(fields) && fields.every((field) => typeof field === 'string'))) {
    refuse('has "fields" that are not a list of names', `write fields: ['id', 'name']`)
  }
  return rule
}
