import { type Ranges, SCOPE, type WorkspacePackage } from './workspace.ts'

/** Shorter subpaths, beside the one that each package gets from its name. */
const ALIASES: Record<string, string> = { '.': '@tessaline/all', './http': '@tessaline/http-fastify' }

/** `tessaline/contracts` uses the app's own. Even as an optional peer, npm would keep it in a production install. */
const UNDECLARED = ['vitest']

/** Where each specifier, such as `@tessaline/sdk/react`, lands in the root package. */
export function entryPoints(packages: readonly WorkspacePackage[]): Map<string, string> {
  return new Map(
    packages.flatMap(({ name, shortName, exports }) =>
      Object.entries(exports).flatMap(([subpath, target]) =>
        typeof target === 'string'
          ? []
          : [[name + subpath.slice(1), target.default.replace('dist', `dist/${shortName}`)]],
      ),
    ),
  )
}

/** The parts of the root's package.json that follow from the packages. */
export function derivedManifest(packages: readonly WorkspacePackage[]) {
  const published = packages.filter((each) => !each.private)
  const all = entryPoints(packages)
  const subpaths = [...entryPoints(published).keys()].map((name) => [`./${name.slice(SCOPE.length)}`, name] as const)
  const exports = [...Object.entries(ALIASES), ...subpaths].map(([subpath, name]) => {
    const file = all.get(name)
    return [subpath, { types: file?.replace(/\.js$/, '.d.ts'), default: file }]
  })
  const peers = published.flatMap(({ peerDependencies = {}, peerDependenciesMeta = {} }) =>
    Object.entries(peerDependencies)
      .filter(([name]) => !UNDECLARED.includes(name))
      .map(([name, range]) => ({
        entry: [name, range] as const,
        isOptional: peerDependenciesMeta[name]?.optional,
      })),
  )
  const dependencies = highestRanges([
    ...published.flatMap((each) => Object.entries(each.dependencies ?? {})),
    ...peers.filter(({ isOptional }) => !isOptional).map(({ entry }) => entry),
  ])
  const optionalPeers = highestRanges(peers.map(({ entry }) => entry).filter(([name]) => !dependencies[name]))
  return {
    exports: { ...Object.fromEntries(exports), './package.json': './package.json' },
    dependencies,
    peerDependencies: optionalPeers,
    peerDependenciesMeta: Object.fromEntries(Object.keys(optionalPeers).map((name) => [name, { optional: true }])),
  }
}

/** One range for each third-party name. The root holds a single copy, so the packages must agree on its major. */
function highestRanges(entries: readonly (readonly [string, string])[]): Ranges {
  const ranges: Ranges = {}
  const inOrder = entries.toSorted(([a, x], [b, y]) =>
    a === b ? x.localeCompare(y, 'en', { numeric: true }) : a < b ? -1 : 1,
  )
  const majorOf = (range: string) => /(0\.)?\d+/.exec(range)?.[0]
  for (const [name, range] of inOrder.filter(([each]) => !each.startsWith(SCOPE))) {
    const lower = ranges[name] ?? range
    if (majorOf(lower) !== majorOf(range)) throw new Error(`The packages disagree on ${name}: ${lower} and ${range}`)
    ranges[name] = range
  }
  return ranges
}
