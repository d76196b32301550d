import { posix } from 'node:path'
import { init, parse } from 'es-module-lexer'

await init

// In a bundle, a `require` made with `createRequire` has a number after its name.
const SIBLING = /(\bfrom |\bimport ?\(?|\bmodule |\brequire\d*\(|\.resolve\()(['"])(@tessaline\/[\w/-]+)\2/g
const SOURCE_MAP_COMMENT = /^\/\/# sourceMappingURL=.*\n?/m

/** Points a built file's imports of sibling packages at their folders. `file` is its place in the root package. */
export function relink(code: string, file: string, entryPoints: ReadonlyMap<string, string>): string {
  // The CLI holds source text for new apps, and the imports inside those strings must stay as they are.
  const importEnds = file.endsWith('.js') ? parse(code, file)[0].map(({ e }) => e) : undefined
  return code
    .replace(SIBLING, (match, lead: string, quote: string, name: string, offset: number) => {
      const end = offset + match.length
      const isReal =
        !importEnds || /require|resolve/.test(lead) || importEnds.some((at) => at === end || at === end - 1)
      if (!isReal) return match
      const target = entryPoints.get(name)
      if (!target) throw new Error(`${file} imports ${name}, which no package exports`)
      return `${lead}${quote}${posix.relative(posix.dirname(file), target).replace(/^(?!\.)/, './')}${quote}`
    })
    .replace(SOURCE_MAP_COMMENT, '')
}
