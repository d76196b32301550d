import type { Definition } from './definition.ts'
import { DefinitionError } from './errors.ts'
import type { HandlerScope } from './ports/commands.ts'

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const

export interface RouteScope extends HandlerScope {
  /** The values of the path's `:name` segments. */
  readonly params: Readonly<Record<string, string>>
}

export interface RouteDefinition extends Definition<'route'> {
  readonly method: (typeof METHODS)[number]
  readonly path: string
  readonly handler: (request: Request, scope: RouteScope) => Response | Promise<Response>
}

/** A plain HTTP route. It gets the raw body and has no authentication but its own. */
export function defineRoute(route: Omit<RouteDefinition, 'kind' | 'origin'>): RouteDefinition {
  if (!METHODS.includes(route.method)) {
    throw new DefinitionError(`Route method "${route.method}" is unknown`, { fix: `use one of ${METHODS.join(', ')}` })
  }
  if (typeof route.path !== 'string' || !route.path.startsWith('/')) {
    throw new DefinitionError('Route path must start with "/"', { fix: `set path: '/webhooks/payments'` })
  }
  if (typeof route.handler !== 'function') {
    throw new DefinitionError('Route handler must be a function', {
      fix: 'set handler: async (request, { command }) => new Response()',
    })
  }
  return { ...route, kind: 'route' }
}
