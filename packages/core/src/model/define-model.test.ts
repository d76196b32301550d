import { expect, test } from 'vitest'
import { defineLink, many } from './define-link.ts'
import { defineModel } from './define-model.ts'
import { field } from './field.ts'

const withField = (value: unknown) => () => defineModel('A', { value } as never)

test('builders and models are never changed by their methods', () => {
  const text = field.text()
  const model = defineModel('A', { a: text, b: text.nullable() })
  model.unique(['a'])
  expect(text.spec).toEqual({ type: 'text' })
  expect(model.settings.uniques).toEqual([])
})

test.each<[string, () => unknown]>([
  ['"a b" is not valid', () => defineModel('a b', {})],
  ['is not valid', () => defineModel('A'.padEnd(64, 'a'), {})],
  ['is not valid', () => defineModel('PgClass', {})],
  ['has no fields', () => defineModel('A', undefined as never)],
  ['cannot have the name "a.b"', () => defineModel('A', { 'a.b': field.text() })],
  ['reserved', () => defineModel('A', { xmin: field.text() })],
  ['is not a field', withField(field.text)],
  ['cannot be searched', withField(field.integer().searchable())],
  ['a search would reveal it', withField(field.text().secret().searchable())],
  ['has no bounds', withField(field.boolean().min(0))],
  ['.min() must be a decimal', withField(field.decimal().min('0); --'))],
  ['min above its max', withField(field.integer().min(2).max(1))],
  ['.default() must be at least 1', withField(field.integer().min(1).default(0))],
  ['.default() must be one of a', withField(field.enum(['a']).default('b' as never))],
  ['.default() is a function', withField(field.dateTime().default((() => new Date()) as never))],
  ['(its items)', withField(field.array(field.boolean().max(1)))],
  ['a choice must be text with no NUL', withField(field.enum(['a\0']))],
  ['An enum needs a list', () => field.enum([])],
  ['An array takes a field', () => field.array(field.text as never)],
  ['needs two entity names', () => defineLink('a', undefined as never)],
  ['needs two entity names', () => defineLink('a', many(defineModel('B', {}) as never))],
  ['unknown option "cascade"', () => defineLink('a', 'b', { cascade: true } as never)],
  ['two names in "as"', () => defineLink('a', 'b', { as: ['x'] as never })],
  ['unknown onDelete', () => defineLink('a', 'b', { onDelete: 'null' as never })],
  ['cannot be unlinked', () => defineLink('a', 'b', { required: true, onDelete: 'unlink' })],
  ['has a pivot table', () => defineLink(many('a'), many('b'), { onDelete: 'cascade' })],
])('refuses a definition: %s', (problem, define) => {
  expect(define).toThrow(problem)
})
