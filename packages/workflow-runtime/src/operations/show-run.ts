import { type Catalog, type RunStep, redactFields, secretFieldNames, toWireJson } from '@tessaline/core'
import type { Entry } from '../journal/entries.ts'
import type { StepOutline } from '../journal/outline.ts'

const HIDDEN = '[redacted]'

/** Shows a run's values in their wire form, without secret fields, passwords and tokens. */
export function createViewer(catalog: Catalog) {
  const secrets = secretFieldNames(catalog)
  const show = (value: unknown, name = 'value'): unknown =>
    value === undefined ? undefined : JSON.parse(toWireJson(redactFields({ [name]: value }, secrets)[name]))

  function showSteps(outline: readonly StepOutline[], journal: readonly Entry[]): RunStep[] {
    const results = new Map<string, unknown>()
    for (const entry of journal) {
      if (!('outcome' in entry) || !('value' in entry.outcome)) continue
      const { value } = entry.outcome
      // Bare text has no field's name to say what it is, and is often a hash or a token.
      const ownName = /(?:^| > )(?:value|action|sql) ([^>]*) #\d+$/.exec(entry.key)?.[1]
      results.set(entry.key, typeof value === 'string' ? HIDDEN : show(value, ownName))
    }
    return outline.map(({ key, startedAt, endedAt, ...step }) => ({
      ...step,
      startedAt: new Date(startedAt),
      endedAt: endedAt === null ? null : new Date(endedAt),
      result: results.get(key),
    }))
  }

  return { show, showSteps }
}
