import { DefinitionError, isSchema } from '@tessaline/core'

interface Unchecked {
  readonly name?: unknown
  readonly input?: unknown
  readonly output?: unknown
  readonly workflow?: unknown
}

export function checkDefinition(subject: 'Command' | 'Workflow', definition: Unchecked | undefined): void {
  const { name, input, output, workflow } = definition ?? {}
  const refuse = (problem: string, fix: string): never => {
    throw new DefinitionError(`${subject} ${problem}`, { fix })
  }
  if (typeof name !== 'string' || name.trim() === '')
    refuse('name is required', `add name: 'my-${subject.toLowerCase()}'`)
  if (!/^[A-Za-z][\w-]{0,99}$/.test(String(name))) {
    refuse(`name "${name}" is not valid`, 'use up to 100 letters, digits and dashes, starting with a letter')
  }
  if (!isSchema(input)) refuse(`"${name}" requires an input Zod schema`, 'add input: z.object({})')
  if (output !== undefined && !isSchema(output)) {
    refuse(`"${name}" output must be a Zod schema`, 'set output: z.object({ ... }), or remove it')
  }
  if (typeof workflow !== 'function') {
    refuse(`"${name}" workflow must be an async function`, 'add workflow: async (input, { step, log }) => {...}')
  }
}
