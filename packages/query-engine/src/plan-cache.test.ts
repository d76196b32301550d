import { expect, test } from 'vitest'
import { planCache } from './plan-cache.ts'

function cacheOf(weight: number) {
  const cache = planCache()
  const made: string[] = []
  const use = (key: string) =>
    cache(key, () => {
      made.push(key)
      return { weight } as never
    })
  return { use, made }
}

test.each([
  ['many', 1, 1001],
  ['large', 2 ** 20, 40],
])('keeps the plans in use, and forgets the rest when they are too %s', (_, weight, count) => {
  const { use, made } = cacheOf(weight)
  for (let at = 0; at < count; at++) for (const key of ['hot', `cold ${at}`]) use(key)
  use('cold 0')
  expect(made.filter((key) => key === 'hot' || key === 'cold 0')).toEqual(['hot', 'cold 0', 'cold 0'])
})
