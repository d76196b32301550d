import type { JsonSchema } from './json-schema.ts'

const text = (description: string): JsonSchema => ({ type: 'string', description })
const names = (description: string): JsonSchema => ({ type: 'array', items: { type: 'string' }, description })
const count: JsonSchema = { type: 'integer', minimum: 0 }

export const GRAPH_SUMMARY = 'Reads rows of one entity with their relations, filtered, sorted and paged.'

/** Describes a graph request to people and tools. The query engine is what checks one. */
export function graphRequestSchema(entities: readonly string[]): JsonSchema {
  return {
    type: 'object',
    required: ['entity'],
    additionalProperties: false,
    properties: {
      entity: { ...text('The entity to read.'), ...(entities.length > 0 && { enum: [...entities] }) },
      fields: names('Fields and dotted paths, such as "name", "albums.*" or "albums.$count". The default is "*".'),
      relations: names('Relations to include with all their fields.'),
      filters: {
        type: 'object',
        description:
          'A field or dotted path to a value, a list of values, or operators: $eq $ne $gt $gte $lt $lte $in $nin ' +
          '$like $ilike $null. Combine with $and, $or and $not. A to-many relation takes $some, $every or $none.',
      },
      search: text('A substring of any searchable field, in any case.'),
      sort: {
        anyOf: [{ type: 'object' }, { type: 'array', items: { type: 'object' } }],
        description: 'A field to "asc" or "desc", as in {"name": "asc"}, or a list of those.',
      },
      pagination: {
        type: 'object',
        properties: { limit: count, offset: count, take: count, skip: count, cursor: text('An earlier nextCursor.') },
        description: 'The default limit is 100.',
      },
      relPagination: { type: 'object', description: 'A relation path to its own { limit, offset, sort, filters }.' },
      countMode: { ...text('Adds the number of matching rows.'), enum: ['exact', 'capped', 'estimated'] },
    },
  }
}

export const GRAPH_ANSWER_SCHEMA: JsonSchema = {
  type: 'object',
  required: ['data'],
  properties: {
    data: { type: 'array', items: { type: 'object' } },
    count,
    nextCursor: text('Present when more rows follow.'),
    warnings: { type: 'array', description: 'Names the relations that were left out for this caller.' },
  },
}
