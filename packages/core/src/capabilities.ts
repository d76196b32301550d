import { DefinitionError } from './errors.ts'
import type { IAuthPort } from './ports/auth.ts'
import type { HandlerScope } from './ports/commands.ts'
import type { ILoggerPort } from './ports/logger.ts'
import type { CapabilityRegistry } from './registry.ts'

export interface GeocodeCandidate {
  readonly latitude: number
  readonly longitude: number
  readonly label: string
  /** From 0 to 1, where the provider gives one. */
  readonly confidence?: number
}

/** `no_match` is an answer about the address. `unavailable` is not, and is worth a retry. */
export type GeocodeResult =
  | { readonly status: 'found'; readonly candidates: readonly [GeocodeCandidate, ...GeocodeCandidate[]] }
  | { readonly status: 'no_match' }
  | { readonly status: 'unavailable'; readonly reason: string }

export type Geocode = (address: string, options?: { signal?: AbortSignal }) => Promise<GeocodeResult>

export interface BuiltInCapabilities {
  readonly tokens: Pick<IAuthPort, 'issue'>
  readonly geocode: Geocode
}

/** The outside services that a deployment provides to commands and slices. */
export type Capabilities = Omit<BuiltInCapabilities, keyof CapabilityRegistry> & CapabilityRegistry

/** Wraps what a deployment provides, so that using anything else says what is missing. */
export function guardCapabilities(provided: object): Capabilities {
  return new Proxy(provided, {
    get(target, name) {
      if (typeof name === 'symbol' || name in target || name === 'then' || name === 'toJSON') {
        return Reflect.get(target, name)
      }
      throw new DefinitionError(`The capability "${name}" was not provided`, {
        fix: `add it to the config: defineConfig({ capabilities: { ${name}: ... } })`,
      })
    },
  }) as Capabilities
}

/** Stands in for a service that an engine used alone was not given, so that using it says how to get one. */
export function notProvided<Service extends object>(name: string, fix: string): Service {
  return new Proxy({} as Service, {
    get() {
      throw new DefinitionError(`There is no ${name} here`, { fix })
    },
  })
}

/** The scope of handlers in an engine that is used alone, and whose `factory` was given none. */
export function bareScope(factory: string): (cause: unknown, log: ILoggerPort) => HandlerScope {
  const fix = `give ${factory} a scope`
  return (_cause, log) => ({ log, command: notProvided('command', fix), query: notProvided('query', fix) })
}
