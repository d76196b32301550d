import type { IDatabasePort } from './database.ts'

const CHANNEL = 'tessaline_changes'

/** `null` says that any entity may have changed. */
export type ChangeListener = (entity: string | null) => void

/** Tells every process which entities a commit touched. A change to a link names both of its ends. */
export interface IChangeFeedPort {
  announce(entities: Iterable<string>): void
  watch(listener: ChangeListener): Promise<() => void>
}

export function createChangeFeed(database: IDatabasePort): IChangeFeedPort {
  return {
    announce(entities) {
      for (const entity of entities) database.notify(CHANNEL, entity)
    },
    watch: (listener) => database.listen(CHANNEL, listener),
  }
}
