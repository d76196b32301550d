import { postgresDatabase } from '@tessaline/adapter-postgres'
import { createApp } from '@tessaline/app'
import { createServer } from '@tessaline/http-fastify'
import { contexts, createDefinitions } from './definitions.ts'

const adapters = { database: postgresDatabase({ url: process.argv[2] }) }
const app = await createApp({ definitions: createDefinitions(), contexts, adapters, role: 'api' })
await app.start()
console.log(`Serving ${await createServer({ api: app.api }).listen({ host: '127.0.0.1', port: 0 })} now`)
