import {
  type AuthContext,
  type Claims,
  DefinitionError,
  type Geocode,
  type HttpOptions,
  type IAuthPort,
  type ICachePort,
  type IClockPort,
  type IDatabasePort,
  type IEventTransportPort,
  type ILockingPort,
  type ILoggerPort,
  type ISchedulerPort,
  type QueryService,
  type RequestHeaders,
} from '@tessaline/core'
import type { EventSettings } from '@tessaline/event-bus'
import type { OutboundSettings } from '@tessaline/outbound-translation'
import type { JobSettings } from '@tessaline/scheduler'
import type { WorkflowSettings } from '@tessaline/workflow-runtime'
import type { App } from './app.ts'

export type Mode = 'development' | 'production'

/** A caller whose `id` or `type` turns out to be missing is refused. */
export type TokenClaims = Claims & { readonly sub: string; readonly type: string; readonly email?: string }

type Resolved = AuthContext | null | undefined

export interface ContextConfig {
  /** Also admits callers with no token, as `auth: null`. */
  readonly public?: boolean
  /** The `type` that a caller must have. The default is the context's name. */
  readonly actor?: string
  readonly mcp?: boolean
  /**
   * Makes `auth` from a verified token's claims, which are `null` when the request has no token. Giving `null` means
   * that nobody is signed in. `query` is unscoped.
   */
  resolveAuth?(
    claims: TokenClaims | null,
    request: { headers: RequestHeaders; query: QueryService },
  ): Resolved | Promise<Resolved>
}

/** An adapter, or a function that opens it when the app needs it. The app closes it when it stops. */
export type Provided<Port, Needs = { database: IDatabasePort; logger: ILoggerPort }> =
  Port | ((needs: Needs) => Port | Promise<Port>) | undefined

export interface AdapterConfig {
  readonly logger?: Provided<ILoggerPort, void>
  readonly database?: Provided<IDatabasePort, void>
  readonly auth?: Provided<IAuthPort, void>
  readonly cache?: Provided<ICachePort>
  readonly locking?: Provided<ILockingPort>
  readonly eventTransport?: Provided<IEventTransportPort>
  readonly scheduler?: Provided<ISchedulerPort>
  readonly clock?: IClockPort | undefined
}

export interface Started {
  readonly app: App
  readonly url: string
  readonly mode: Mode
  /** Whether `tessaline dev` has served an earlier version of the app in this process. */
  readonly reloaded: boolean
}

// biome-ignore lint/suspicious/noConfusingVoidType: a hook with no return statement must fit
type CleanUp = void | (() => unknown)

export interface AppConfig {
  readonly contexts?: Readonly<Record<string, ContextConfig>>
  readonly adapters?: AdapterConfig
  readonly capabilities?: { readonly geocode?: Geocode; readonly [name: string]: unknown }
  readonly http?: HttpOptions
  readonly settings?: {
    readonly commands?: WorkflowSettings
    readonly events?: EventSettings
    readonly jobs?: JobSettings
    readonly outbound?: OutboundSettings
  }
  /** Where `tessaline generate` writes the types for frontends. */
  readonly sdk?: { readonly output: string }
  /** Runs once the CLI is serving. A function that it gives runs before the next reload, and at shutdown. */
  onStart?(started: Started): CleanUp | Promise<CleanUp>
}

const CONFIG_KEYS = ['contexts', 'adapters', 'capabilities', 'http', 'settings', 'sdk', 'onStart']
const ADAPTER_KEYS = ['logger', 'database', 'auth', 'cache', 'locking', 'eventTransport', 'scheduler', 'clock']
const SETTINGS_KEYS = ['commands', 'events', 'jobs', 'outbound']
const HTTP_KEYS = Object.keys({
  limits: true,
  live: true,
  cors: true,
  rateLimit: true,
  securityHeaders: true,
  trustProxy: true,
  probes: true,
  probesOnly: true,
  static: true,
} satisfies Record<keyof HttpOptions, true>)
const CONTEXT_TYPES = { public: 'boolean', actor: 'string', mcp: 'boolean', resolveAuth: 'function' }

function checkKeys(subject: string, given: object | undefined, known: readonly string[]): void {
  const unknown = Object.keys(given ?? {}).find((key) => !known.includes(key))
  if (unknown)
    throw new DefinitionError(`${subject} has the unknown key "${unknown}"`, { fix: `use ${known.join(', ')}` })
}

/** A misspelt `resolveAuth`, or `public: 'false'`, would otherwise open a context without a word. */
export function checkConfig({ adapters, settings, http, sdk, contexts = {} }: AppConfig): void {
  checkKeys('adapters', adapters, ADAPTER_KEYS)
  checkKeys('settings', settings, SETTINGS_KEYS)
  checkKeys('http', http, HTTP_KEYS)
  checkKeys('sdk', sdk, ['output'])
  for (const [name, context] of Object.entries(contexts)) {
    checkKeys(`The context "${name}"`, context, Object.keys(CONTEXT_TYPES))
    for (const [key, type] of Object.entries(CONTEXT_TYPES)) {
      const value = context[key as keyof ContextConfig]
      if (value === undefined || typeof value === type) continue
      throw new DefinitionError(`The context "${name}" has a ${typeof value} for "${key}"`, {
        fix: `make it a ${type}`,
      })
    }
  }
}

export function defineConfig<Config extends AppConfig>(config: Config): Config {
  checkKeys('The config', config, CONFIG_KEYS)
  checkConfig(config)
  return config
}
