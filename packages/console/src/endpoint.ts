import { type Actor, parseInput } from '@tessaline/core'
import * as z from 'zod'

/** Takes the path's and the request's parameters as one object. `undefined` is answered as not found. */
export type Endpoint = (input: unknown, actor: Actor) => Promise<unknown>

export const text = z
  .string()
  .min(1)
  .max(10_000)
  .refine((value) => !value.includes('\0'), 'cannot hold a NUL')

/** An unknown parameter is refused: a misspelt filter on a redrive would otherwise mean "all". */
export function endpoint<Shape extends z.ZodRawShape>(
  shape: Shape,
  answer: (input: z.output<z.ZodObject<Shape, z.core.$strict>>, actor: Actor) => unknown,
): Endpoint {
  const schema = z.strictObject(shape)
  return async (input, actor) => answer(await parseInput(schema, input, 'the console'), actor)
}
