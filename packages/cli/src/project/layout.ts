import type { DefinitionKind, Origin } from '@tessaline/core'

/** The function that makes each kind of definition, and the folder that holds it. */
export const HOMES: Record<DefinitionKind, { readonly maker: string; readonly folder: string }> = {
  model: { maker: 'defineModel', folder: 'src/modules/{module}/models' },
  workflow: { maker: 'defineWorkflow', folder: 'src/modules/{module}/workflows' },
  'graph-extension': { maker: 'extendQueryGraph', folder: 'src/modules/{module}/queries' },
  link: { maker: 'defineLink', folder: 'src/links' },
  query: { maker: 'defineQuery', folder: 'src/queries/{context}' },
  'query-graph': { maker: 'defineQueryGraph', folder: 'src/queries/{context}' },
  command: { maker: 'defineCommand', folder: 'src/commands/{context}' },
  subscriber: { maker: 'defineSubscriber', folder: 'src/subscribers' },
  job: { maker: 'defineJob', folder: 'src/jobs' },
  slice: { maker: 'defineOutboundTranslation', folder: 'src/modules/{module}/outbound' },
  route: { maker: 'defineRoute', folder: 'src/routes' },
}

const FOLDERS = [
  ...Object.entries(HOMES).map(([kind, { folder }]) => ({ kind, folder })),
  { kind: 'command', folder: 'src/commands' },
  { kind: 'slice', folder: 'src/outbound' },
].map(({ kind, folder }) => ({
  kind: kind as DefinitionKind,
  pattern: new RegExp(`^${folder.replace(/\{(\w+)\}/, '(?<$1>[^/]+)')}/[^/]+$`),
}))

/** What a file's path says about it. */
export interface Placement {
  readonly origin: Origin & { readonly file: string }
  readonly kinds: readonly [DefinitionKind, ...DefinitionKind[]]
}

/** `file` is relative to the app's root, with forward slashes. Gives `undefined` outside the definition folders. */
export function placementOf(file: string): Placement | undefined {
  const [first, ...others] = FOLDERS.filter(({ pattern }) => pattern.test(file))
  if (!first) return undefined
  return {
    origin: { ...first.pattern.exec(file)?.groups, file },
    kinds: [first.kind, ...others.map(({ kind }) => kind)],
  }
}
