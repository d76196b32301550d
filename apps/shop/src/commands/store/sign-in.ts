import { AppError, defineCommand, z } from '@tessaline/app'
import { verifyPassword } from '../../modules/customers/_passwords.ts'
import { Email, openSession } from './_session.ts'

export default defineCommand({
  name: 'sign-in',
  description: 'Gives a token for an email address and a password.',
  input: z.object({ email: Email, password: z.string().max(200) }),
  workflow: async ({ email, password }, { step, capabilities: { tokens } }) => {
    const [customer] = await step.unscoped.query.graph({
      entity: 'customer',
      fields: ['id', 'email', 'name', 'password_hash'],
      filters: { email },
    })
    const matches = await step.value('verify', () => verifyPassword(password, customer?.password_hash))
    if (!customer || !matches) throw new AppError('UNAUTHORIZED', 'The email address or the password is wrong')
    return step.value('session', () => openSession(tokens, customer))
  },
})
