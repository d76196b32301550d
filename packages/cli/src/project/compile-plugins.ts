import { createRequire, isBuiltin } from 'node:module'
import { dirname, extname, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Loader, OnResolveArgs, OnResolveResult, Plugin } from 'esbuild'
import * as globals from './globals.ts'
import { readText } from './read-text.ts'

export const GLOBALS_MODULE = 'tessaline:globals'

/** Lets esbuild import a global into just those files that use it unbound, so `globalThis` stays as it is. */
export const globalsPlugin: Plugin = {
  name: 'globals',
  setup(build) {
    const url = pathToFileURL(createRequire(import.meta.url).resolve('@tessaline/app')).href
    build.onResolve({ filter: /^tessaline:globals$/ }, () => ({ path: 'globals', namespace: 'tessaline' }))
    build.onResolve({ filter: /^file:/ }, ({ path }) => ({ path, external: true }))
    build.onLoad({ filter: /./, namespace: 'tessaline' }, () => ({
      contents: `export { ${Object.keys(globals).join(', ')} } from ${JSON.stringify(url)}`,
    }))
  },
}

/**
 * Leaves packages to Node, so that the app and the CLI share one copy of each. They are imported by absolute path,
 * since the compiled file lies outside the app. Path aliases and linked TypeScript packages are compiled in.
 */
export function packagesPlugin(root: string): Plugin {
  return {
    name: 'packages',
    setup(build) {
      const resolved = new Map<string, Promise<OnResolveResult | undefined>>()
      async function resolve({ path, kind, resolveDir, importer }: OnResolveArgs) {
        const found = await build.resolve(path, { kind, resolveDir, importer, pluginData: resolved })
        if (found.errors.length > 0) return kind === 'import-statement' ? undefined : { path, external: true }
        const place = relative(root, found.path)
        const isPackage =
          /^(tessaline$|@?tessaline\/)/.test(path) ||
          /(^|[\\/])node_modules[\\/]/.test(place) ||
          (place.startsWith('..') && /\.[cm]?js$/.test(place))
        if (!isPackage || place.endsWith('.json')) return { path: found.path }
        return { path: kind === 'require-call' ? found.path : pathToFileURL(found.path).href, external: true }
      }
      build.onResolve({ filter: /^[^./]/ }, (request) => {
        if (request.pluginData === resolved || isBuiltin(request.path)) return undefined
        const key = [request.kind, request.resolveDir, request.path].join('\0')
        if (!resolved.has(key)) resolved.set(key, resolve(request))
        return resolved.get(key)
      })
    },
  }
}

export const LOCATION_DEFINES = {
  'import.meta': '__fileMeta',
  __dirname: '__fileMeta.dirname',
  __filename: '__fileMeta.filename',
}

/** Gives each file its own `import.meta`, as if it ran from where it lies. */
export function locationPlugin(root: string): Plugin {
  return {
    name: 'location',
    setup(build) {
      build.onLoad({ filter: /\.([cm]?[jt]s|tsx)$/, namespace: 'file' }, ({ path }) => {
        const text = readText(path, relative(root, path))
        if (!/import\.meta|__dirname|__filename/.test(text)) return undefined
        const loader = extname(path).replace(/^\.[cm]?/, '') as Loader
        const meta = JSON.stringify({ url: pathToFileURL(path).href, filename: path, dirname: dirname(path) })
        const resolve = `(name) => name.startsWith('.') ? new URL(name, __fileMeta.url).href : __resolveFrom(__fileMeta.url, name)`
        // It shares the first line, so that line numbers stay true.
        return {
          contents: `const __fileMeta = { ...${meta}, resolve: ${resolve} };${text.replace(/^#!/, '//')}`,
          loader,
        }
      })
    },
  }
}

export const BANNER = [
  `import { createRequire as __createRequire } from 'node:module'`,
  `import { pathToFileURL as __toUrl } from 'node:url'`,
  'const require = __createRequire(import.meta.url)',
  'const __resolveFrom = (url, name) => __toUrl(__createRequire(url).resolve(name)).href;',
].join(';')
