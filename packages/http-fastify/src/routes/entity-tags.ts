import { createHash } from 'node:crypto'

/** On a graph answer, what it read; on a command's, what it wrote. A client refreshes the reads that overlap. */
export const ENTITIES_HEADER = 'tessaline-entities'

/** Gives the header's value. Entities appear as short digests, so that it spells out none that a caller cannot see. */
export function createEntityTagger(): (entities: readonly string[]) => string {
  const tags = new Map<string, string>()
  function tagOf(entity: string): string {
    let tag = tags.get(entity)
    if (tag === undefined) {
      tag = createHash('sha256').update(entity).digest('base64url').slice(0, 4)
      tags.set(entity, tag)
    }
    return tag
  }
  return (entities) => entities.map(tagOf).join(',')
}
