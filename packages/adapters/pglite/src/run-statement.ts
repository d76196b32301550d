import { type messages, type PGlite, protocol } from '@electric-sql/pglite'
import {
  DatabaseError,
  encodeParameters,
  type QueryResult,
  type RowReader,
  rowCountOf,
  rowReader,
  type Statement,
} from '@tessaline/core'

const { serialize } = protocol
const ENDINGS = ['commandComplete', 'emptyQuery']

export const crashed = (): DatabaseError =>
  new DatabaseError(new Error('The embedded database has crashed, and works again once the app is restarted'))

/** Speaks the wire protocol, as PGlite's own `query` converts values by other rules than the port's. */
export async function runStatement(
  pglite: PGlite,
  { text, values = [], rowMode, script }: Statement,
): Promise<QueryResult> {
  const request = script
    ? serialize.query(text)
    : Buffer.concat([
        serialize.parse({ text }),
        serialize.bind({ values: encodeParameters(values) }),
        serialize.describe({ type: 'P' }),
        serialize.execute({}),
        serialize.sync(),
      ])
  const answer = await pglite.execProtocol(request).catch((cause) => {
    throw cause instanceof Error ? new DatabaseError(cause) : crashed()
  })
  // PGlite swallows a crash of its engine, and answers as if there had been nothing to do.
  if (!answer.messages.findLast(({ name }) => ENDINGS.includes(name))) throw crashed()
  const rows: Record<string, unknown>[] = []
  let readRow: RowReader | undefined
  let rowCount = 0
  for (const message of script ? [] : answer.messages) {
    if (message.name === 'rowDescription') readRow = rowReader((message as messages.RowDescriptionMessage).fields)
    if (message.name === 'commandComplete') rowCount = rowCountOf((message as messages.CommandCompleteMessage).text)
    if (message.name === 'dataRow') {
      rows.push(readRow?.((message as messages.DataRowMessage).fields, rowMode) as Record<string, unknown>)
    }
  }
  return { rows, rowCount: rows.length || rowCount }
}
