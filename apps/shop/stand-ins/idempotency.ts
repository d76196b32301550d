import type { FastifyRequest } from 'fastify'
import * as z from 'zod'

const Headers = z.object({ 'idempotency-key': z.string().min(1) })

/** Gives a function that does its work once for each `Idempotency-Key`, and repeats the first answer after that. */
export function oncePerKey<Answer>(): (request: FastifyRequest, work: () => Answer) => Answer {
  const answers = new Map<string, Answer>()
  return (request, work) => {
    const key = Headers.parse(request.headers)['idempotency-key']
    const answer = answers.get(key) ?? work()
    answers.set(key, answer)
    return answer
  }
}
