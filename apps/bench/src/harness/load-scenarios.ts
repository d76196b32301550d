import { readdir } from 'node:fs/promises'
import type { Scenario } from './scenario.ts'

export interface FoundScenario {
  readonly file: string
  readonly scenario: Scenario
}

export async function scenariosIn(file: string): Promise<Scenario[]> {
  const { default: exported = [] }: { default?: Scenario | Scenario[] } = await import(file)
  return [exported].flat()
}

/** Every scenario that a file in `scenarios/` default-exports, alone or in a list. */
export async function loadScenarios(): Promise<FoundScenario[]> {
  const folder = new URL('../scenarios/', import.meta.url)
  const found: FoundScenario[] = []
  for (const name of (await readdir(folder)).filter((each) => each.endsWith('.ts')).sort()) {
    const file = new URL(name, folder).href
    for (const scenario of await scenariosIn(file)) found.push({ file, scenario })
  }
  return found
}
