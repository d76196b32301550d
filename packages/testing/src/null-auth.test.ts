import { defineCommand, defineModel, defineQueryGraph, field, place, z } from '@tessaline/app'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { createTestApp } from './index.ts'

const SCOPES = {
  plain: [(auth) => ({ tenant: auth.tenant }), 'FORBIDDEN'],
  nested: [(auth) => ({ $or: [{ id: auth.id }, { tenant: [auth.profile.tenant] }] }), 'FORBIDDEN'],
  deliberate: [(auth) => ({ tenant: auth.tenant ?? null }), ['shared']],
  literal: [() => ({ tenant: null }), ['shared']],
  branching: [(auth) => (auth.tenant === null ? { tenant: null } : { tenant: auth.tenant.id }), ['shared']],
}
const resolveAuth = (claims) => ({ id: claims.sub, type: claims.type, tenant: null, profile: { tenant: null } })
const names = Object.keys(SCOPES)
let app

beforeAll(async () => {
  app = await createTestApp({
    contexts: Object.fromEntries(names.map((name) => [name, { resolveAuth }])),
    definitions: [
      defineModel('Doc', { tenant: field.text().nullable() }),
      defineCommand({
        name: 'seed',
        input: z.object({}),
        workflow: (_input, { step }) => step.service.doc.createDocs([{ id: 'shared' }, { id: 'owned', tenant: 't' }]),
      }),
      ...names.map((context) => place({ context }, [defineQueryGraph({ doc: SCOPES[context][0] })])),
    ],
  })
  await app.command.seed({})
})
afterAll(() => app.stop())

it.each(names)('a null from resolveAuth in a %s scope', async (context) => {
  const reading = app.as(context, { id: 'caller' }).graph({ entity: 'doc' })
  expect(
    await reading.then(
      ({ data }) => data.map(({ id }) => id),
      ({ code }) => code,
    ),
  ).toEqual(SCOPES[context][1])
})
