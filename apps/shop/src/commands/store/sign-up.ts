import { AppError, defineCommand, z } from '@tessaline/app'
import { hashPassword } from '../../modules/customers/_passwords.ts'
import { Email, openSession } from './_session.ts'

// With no action and no wait, this is one transaction and keeps no journal. So the password is stored nowhere.
export default defineCommand({
  name: 'sign-up',
  description: 'Creates an account and gives its token.',
  input: z.object({
    name: z.string().trim().min(1, 'Enter your name').max(100),
    email: Email,
    password: z.string().min(8, 'Use a password of at least 8 characters').max(200),
  }),
  workflow: async ({ name, email, password }, { step, capabilities: { tokens } }) => {
    const password_hash = await step.value('hash', () => hashPassword(password))
    // The caller is nobody yet, and the store's scope shows nobody a customer.
    const { customers } = step.unscoped.service
    const [taken] = await customers.list({ email })
    if (taken) throw new AppError('CONFLICT', 'An account with this email address exists already')
    const customer = await customers.create({ name, email, password_hash })
    return step.value('session', () => openSession(tokens, customer))
  },
})
