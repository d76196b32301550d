// A worker process for one slice. With DIE_IN_COMMAND it is killed while the target command runs.
import { postgresDatabase } from '@tessaline/adapter-postgres'
import { courierSlice, enginesOn, trackingCommand } from './_engines.ts'

const { URL: url = '', SLICE = '', SERVICE = '', CHANGE = '{}', DIE_IN_COMMAND } = process.env
const command = trackingCommand(() => DIE_IN_COMMAND && process.kill(process.pid, 'SIGKILL'))
const definitions = [courierSlice(SLICE, SERVICE, JSON.parse(CHANGE)), command]
await enginesOn(postgresDatabase({ url, poolSize: 4 }), definitions, {
  settings: { leaseMs: 2000, pollMs: 50 },
}).start()
console.log('ready')
