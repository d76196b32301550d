import { AppError, type Caller, parseInput, type QueryService } from '@tessaline/core'
import type { ChosenFieldsGuard } from './access/chosen-fields.ts'
import type { View } from './access/view.ts'
import type { QueryDefinition } from './define/define-query.ts'
import type { Reading } from './reader.ts'

export type NamedQueryRunner = (
  definition: QueryDefinition,
  caller: Caller,
  input: unknown,
  reading: Reading,
  graphRoute: View | undefined,
) => Promise<unknown>

export function namedQueryRunner(
  guarded: ChosenFieldsGuard,
  serviceFor: (reading: Reading) => QueryService,
): NamedQueryRunner {
  return async (definition, { auth, headers }, rawInput, reading, graphRoute) => {
    const subject = `query "${definition.name}"`
    const input = await parseInput(definition.input, rawInput, subject)
    const query = serviceFor(guarded(reading, input, graphRoute))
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
