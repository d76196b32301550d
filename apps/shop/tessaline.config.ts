import { join, resolve } from 'node:path'
import { pgliteDatabase } from '@tessaline/adapter-pglite'
import { defineConfig } from '@tessaline/app'
import { environment } from './environment.ts'
import { welcome } from './seed/welcome.ts'
import { analytics } from './services/analytics.ts'
import { courier } from './services/courier.ts'
import { geocode } from './services/geocode.ts'
import { folderMailer, smtpMailer } from './services/mail.ts'
import { payments } from './services/payments.ts'

const { DATABASE_URL, DATA_DIR, PUBLIC_URL, SMTP_URL, STOREFRONT_DIR } = environment

export default defineConfig({
  contexts: {
    store: { public: true, actor: 'customer' },
    admin: { mcp: true },
  },

  // Each port has a default that follows the environment: PostgreSQL with DATABASE_URL, Redis and BullMQ with
  // REDIS_URL, and otherwise the embedded database alone. An adapter given here takes its place.
  adapters: {
    database: DATA_DIR && !DATABASE_URL ? () => pgliteDatabase({ directory: join(DATA_DIR, 'data') }) : undefined,
  },

  // Commands and slices know these only by name, so a real provider can replace a stand-in here.
  capabilities: {
    payments,
    courier,
    geocode,
    analytics,
    mail: SMTP_URL ? smtpMailer(SMTP_URL) : folderMailer(join(DATA_DIR ?? '.tessaline', 'mail')),
  },

  http: { static: resolve(STOREFRONT_DIR) },

  // A refund is worth more patience than the default three retries.
  settings: { commands: { undoRetries: 8 } },

  sdk: { output: 'storefront/src/generated/sdk.ts' },

  async onStart({ app, url, mode, reloaded }) {
    await payments.registerWebhook(
      new URL('/webhooks/payments', PUBLIC_URL ?? `http://127.0.0.1:${new URL(url).port}`).href,
    )
    if (mode === 'development' && !reloaded) await welcome(app, url)
  },
})
