import { addLinks, parseTargets, removeLinks } from '../entities/links.ts'
import { parseId, parseIds } from '../entities/parse-rows.ts'
import type { Writer } from '../entities/writer.ts'
import { fingerprint } from '../journal/values.ts'
import type { DatabaseCall } from '../run/step-call.ts'
import type { LinkSteps } from '../types/services.ts'
import { confineEntities } from './confinement.ts'
import { type Frame, lookUp, writing } from './frame.ts'

export function linkSteps(frame: Frame) {
  const { catalog, tables } = frame.body.run.engine
  return lookUp((entityName) => {
    const entity = catalog.findEntity(entityName)
    if (!entity) throw new Error(`step.link has no entity "${entityName}"`)
    return lookUp((relationName): LinkSteps => {
      const relation = catalog.findRelation(entity, relationName)
      if (!relation) {
        const known = entity.relations.map(({ name }) => name).join(', ') || 'none'
        throw new Error(`step.link.${entityName} has no relation "${relationName}". It has: ${known}`)
      }
      confineEntities(frame, [entity, relation.target])
      const path = `${entity.name}.${relation.name}`
      const describe = (verb: string, ids: string[], write: (writer: Writer) => Promise<void>): DatabaseCall => ({
        kind: 'database',
        name: `${frame.prefix}${verb} ${path} ${fingerprint(ids)}`,
        access: 'mixed',
        run: writing(frame, write),
      })
      return {
        add: (givenId, given) =>
          frame.body.call(`step.link.${path}.add`, () => {
            const id = parseId(givenId, `${entity.name}.id`)
            const targets = parseTargets(tables, relation, given)
            return describe('link', [id, ...targets.map((each) => each.id)], (writer) =>
              addLinks(writer, relation, id, targets),
            )
          }),
        remove: (givenId, given) =>
          frame.body.call(`step.link.${path}.remove`, () => {
            const id = parseId(givenId, `${entity.name}.id`)
            const ids = parseIds(given, `${path}.id`)
            return describe('unlink', [id, ...ids], (writer) => removeLinks(writer, relation, id, ids))
          }),
      }
    })
  })
}
