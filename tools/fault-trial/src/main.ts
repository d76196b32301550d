import { writeFile } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import { CHECKS, type CheckName } from './checks.ts'
import { runTrial } from './trial.ts'

const SHOWN = 10

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: String(Date.now() % 1_000_000) },
    checkouts: { type: 'string', default: '1000' },
    faults: { type: 'string', default: '21' },
    transport: { type: 'string', default: 'bullmq' },
    'lease-ms': { type: 'string', default: '15000' },
    'settle-ms': { type: 'string', default: '180000' },
    break: { type: 'string', multiple: true, default: [] },
    log: { type: 'string' },
  },
})

function refuse(message: string): never {
  console.error(message)
  process.exit(2)
}

function whole(name: 'seed' | 'checkouts' | 'faults' | 'lease-ms' | 'settle-ms', least: number): number {
  const value = Number(values[name])
  return Number.isSafeInteger(value) && value >= least
    ? value
    : refuse(`--${name} takes a whole number from ${least} up`)
}

function oneOf<Choice extends string>(name: string, value: string, choices: readonly Choice[]): Choice {
  return choices.find((choice) => choice === value) ?? refuse(`--${name} takes one of ${choices.join(', ')}`)
}

const faults = whole('faults', 0)
const options = {
  seed: whole('seed', 0),
  checkouts: whole('checkouts', Math.max(1, faults * 2)),
  faults,
  transport: oneOf('transport', values.transport, ['outbox', 'bullmq']),
  leaseMs: whole('lease-ms', 1000),
  settleMs: whole('settle-ms', 0),
  breaches: values.break.map((name) => oneOf('break', name, Object.keys(CHECKS) as CheckName[])),
}

// Exiting, where a signal would just end the process, lets the servers' own exit hooks stop them.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130))

console.log(options)
const { counts, violations, log } = await runTrial({ ...options, onProgress: console.error })
if (values.log) await writeFile(values.log, log)
console.log(counts)
for (const [name, found] of Object.entries(violations)) {
  console.log(`${name}: ${found.length === 0 ? 'holds' : `${found.length} violations`}`)
  for (const violation of found.slice(0, SHOWN)) console.log(`  ${violation}`)
  if (found.length > 0) process.exitCode = 1
}
