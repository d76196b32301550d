import {
  AppError,
  type Caller,
  type Catalog,
  DEFAULT_GRAPH_LIMITS,
  parseInput,
  type QueryService,
} from '@tessaline/core'
import { withoutSecrets } from './access/view.ts'
import type { QueryDefinition } from './define/define-query.ts'
import type { Reading } from './reader.ts'
import { isPlainObject } from './request/invalid.ts'

export type NamedQueryRunner = (
  definition: QueryDefinition,
  caller: Caller,
  input: unknown,
  reading: Reading,
) => Promise<unknown>

export function namedQueryRunner(catalog: Catalog, serviceFor: (reading: Reading) => QueryService): NamedQueryRunner {
  const everyField = [
    ...catalog.entities.flatMap(({ fields }) => [...fields.values()]),
    ...catalog.pivots.flatMap(({ columns }) => [...columns.values()]),
  ]
  const secrets = new Set(everyField.filter(({ secret }) => secret).map(({ name }) => name))

  /**
   * `retrieveParams` and `listParams` invite a handler to pass its caller's `fields` and `sort` on. Those are not
   * server code's own words, so they get no secret, and `fields` get the limits of the graph route.
   */
  function guarded(reading: Reading, input: unknown): Reading {
    const { fields, relations, sort } = isPlainObject(input) ? input : ({} as Record<string, unknown>)
    if (!fields && !relations && !sort) return reading
    const words = [fields, relations, sort].flat().flatMap((each) => (typeof each === 'string' ? each.split(/\W/) : []))
    return {
      ...reading,
      view: words.some((word) => secrets.has(word)) ? withoutSecrets(reading.view) : reading.view,
      limits: fields || relations ? DEFAULT_GRAPH_LIMITS : undefined,
    }
  }

  return async (definition, { auth, headers }, rawInput, reading) => {
    const subject = `query "${definition.name}"`
    const input = await parseInput(definition.input, rawInput, subject)
    const query = serviceFor(guarded(reading, input))
    if (definition.authorize && (await definition.authorize(auth, input, { query })) !== true) {
      throw auth
        ? new AppError('FORBIDDEN', `This caller may not run the ${subject}`)
        : new AppError('UNAUTHORIZED', `Sign in to run the ${subject}`)
    }
    const result = await definition.handler(input, { query, log: reading.log, auth, headers })
    if (!definition.output) return result
    const parsed = await definition.output.safeParseAsync(result)
    if (parsed.success) return parsed.data
    throw new Error(`The result of the ${subject} does not fit its output schema`, { cause: parsed.error })
  }
}
