import { place } from '@tessaline/core'
import { expect, it } from 'vitest'
import * as z from 'zod'
import { resolveSettings } from '../settings.ts'
import { defineCommand } from './define-command.ts'
import { defineWorkflow } from './define-workflow.ts'
import { buildLibrary } from './library.ts'

const valid = { name: 'ship', input: z.object({}), workflow: async () => {} }

it.each([
  [{ name: '' }, 'Workflow name is required'],
  [{ name: 'a/b' }, 'Workflow name "a/b" is not valid'],
  [{ input: {} }, 'Workflow "ship" requires an input Zod schema'],
  [{ workflow: undefined }, 'Workflow "ship" workflow must be an async function'],
])('refuses a definition with %j', (fault, message) => {
  expect(() => defineWorkflow({ ...valid, ...fault } as never)).toThrow(message)
  expect(() => defineCommand({ ...valid, ...fault } as never)).toThrow(message.replace('Workflow', 'Command'))
})

it('names both files of two commands with one name', () => {
  const twins = [
    ...place({ file: 'a.ts' }, [defineCommand({ ...valid, name: 'ship-it' })]),
    ...place({ file: 'b.ts' }, [defineCommand({ ...valid, name: 'shipIt' })]),
  ]
  expect(() => buildLibrary(twins)).toThrow(/b\.ts.*shipIt.*a\.ts/)
})

it('needs a workflow to be in one module', () => {
  expect(() => buildLibrary([defineWorkflow(valid)])).toThrow('belongs to no module')
  expect(() => buildLibrary(place({ module: 'a' }, [defineWorkflow({ ...valid, module: 'b' })]))).toThrow(
    'but is in "a"',
  )
})

it('refuses unknown and impossible settings', () => {
  expect(() => resolveSettings({ lease: 1 } as never)).toThrow('"lease" is unknown')
  expect(() => resolveSettings({ leaseMs: 0 })).toThrow('"leaseMs" is 0')
})
