export function notAwaited(step: string): Error {
  return new Error(
    `The step "${step}" was not awaited. Put await before every step; for a list, use for...of or Promise.all, not forEach.`,
  )
}

export function calledTooLate(step: string): Error {
  return new Error(`The step "${step}" was called after its command had ended. Await the code that calls it.`)
}

export function calledInsideStep(step: string): Error {
  return new Error(
    `The step "${step}" was called inside another step, which a replay skips. Call it from the body, before or after.`,
  )
}

export function tooSlow(subject: string, ms: number): Error {
  return new Error(
    `${subject} waited over ${ms} ms for something that is not a step. Make outside calls in step.action, and pause with step.sleep.`,
  )
}
