import { scenariosIn } from './load-scenarios.ts'
import type { Contestant, Servers } from './scenario.ts'

export interface Assignment {
  readonly file: string
  readonly key: string
  readonly side: 'ours' | 'peer'
  readonly servers: Servers
}

const { file, key, side, servers }: Assignment = JSON.parse(process.argv[2] as string)
const contestant = await (await scenariosIn(file)).find((scenario) => scenario.key === key)?.[side](servers)
process.on('disconnect', () => process.exit())
process.on('message', async (method: keyof Contestant) => process.send?.({ value: await contestant?.[method]() }))
process.send?.({})
