import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { join, parse, relative } from 'node:path'
import { promisify } from 'node:util'
import { DefinitionError } from '@tessaline/core'
import { installedAt } from '../own-package.ts'
import { activeConditions } from '../project/compile.ts'
import { tell } from '../terminal.ts'
import { DEFINITION_TYPES } from './type-text.ts'

/**
 * `Answer` is what a value becomes in JSON, and `Argument` what a client may send for it. Both rebuild every object,
 * key and union, or the compiler would print a name or an annotation from the server's source in its place. (A union
 * loses its name only if its members change, hence `Boxed`.) A type that contains itself ends in `unknown`.
 */
const PRELUDE = `${DEFINITION_TYPES}
type AnyJson = string | number | boolean | null | AnyJson[] | { [key: string]: AnyJson }
export interface JsonValue { json: true }
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false
type IsAmong<Value, Outer> = Outer extends [infer Each] ? Same<Value, Each> : never
type Plain<Value, Sent, Outer> = unknown extends Value ? unknown
  : [AnyJson] extends [Value] ? JsonValue | Extract<Value, undefined>
  : Unboxed<Boxed<Value>, Sent, Outer>
type Boxed<Value> = Value extends unknown ? [Value] : never
type Unboxed<Box, Sent, Outer> = Box extends [infer Value] ? PlainMember<Value, Sent, Outer> : never
type PlainMember<Value, Sent, Outer> = Value extends Date ? string | (Sent extends true ? Date : never)
  : Value extends bigint ? string | (Sent extends true ? bigint : never)
  : Value extends string ? (Value extends object ? string : \`\${Value}\`)
  : Value extends number ? (Value extends object ? number : \`\${Value}\` extends \`\${infer N extends number}\` ? N : number)
  : Value extends boolean | null | undefined ? Value
  : Value extends void | symbol | ((...args: never[]) => unknown) ? undefined
  : true extends IsAmong<Value, Outer> ? unknown
  : Value extends { toJSON(): infer Json } ? Plain<Json, Sent, Outer | [Value]>
  : Value extends ReadonlyMap<unknown, infer Item> ? (Sent extends true ? {} : { [key: string]: Plain<Item, Sent, Outer | [Value]> })
  : Value extends ReadonlySet<infer Item> ? Plain<Item, Sent, Outer | [Value]>[]
  : Value extends readonly unknown[] ? { -readonly [Key in keyof Value]: Plain<Value[Key], Sent, Outer | [Value]> }
  : { -readonly [Key in keyof Value as Key extends string | number ? \`\${Key}\` : never]: Plain<Value[Key], Sent, Outer | [Value]> }
type OrNull<Value> = Value extends undefined ? null : Value
type Answer<Value> = OrNull<Plain<Value, false, never>>
type Argument<Value> = Plain<Value, true, never>
declare function spell<Value>(): [Value]
`

export function findCompiler(root: string): string | undefined {
  const folder = installedAt(root, 'typescript')
  return folder && join(folder, 'bin', 'tsc')
}

/**
 * Has the app's own compiler work out each type expression and spell it in full, by emitting declarations. That needs
 * no compiler API, so it works with any version. A type that cannot stand alone is given as `unknown`.
 */
export async function inferTypes(
  { root, compiler, signal }: { root: string; compiler: string; signal: AbortSignal | undefined },
  expressions: readonly string[],
): Promise<string[]> {
  await mkdir(join(root, '.tessaline'), { recursive: true })
  const folder = await mkdtemp(join(root, '.tessaline', 'types-'))
  try {
    const probes = expressions.map((expression, index) => `export const type${index} = spell<${expression}>()\n`)
    await writeFile(join(folder, 'probe.mts'), PRELUDE + probes.join(''))
    await writeFile(join(folder, 'tsconfig.json'), JSON.stringify(probeConfig(root)))
    // Errors elsewhere in the app make it exit with a failure, and still emit.
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [compiler, '-p', folder], {
      signal,
      maxBuffer: 2 ** 26,
    }).catch((failure) => failure)
    signal?.throwIfAborted()
    const emitted = join(folder, 'out', relative(parse(root).root, folder), 'probe.d.mts')
    if (!existsSync(emitted)) {
      throw new DefinitionError(
        `TypeScript could not work out the SDK's types:\n${`${stdout}${stderr}`.slice(0, 2000)}`,
        {
          fix: 'correct those errors, or give the definition an `output` schema',
        },
      )
    }
    const declarations = (await readFile(emitted, 'utf8')).replaceAll('\r\n', '\n')
    const found = declarations.matchAll(/^export declare const type(\d+): \[(.*?)\];\n(?=export |(?!.))/gms)
    const types = new Map([...found].map(([, index, type]) => [Number(index), type]))
    return expressions.map((expression, index) => standalone(types.get(index), expression))
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

function standalone(type: string | undefined, expression: string): string {
  if (type === undefined || type === 'any' || /\bimport\("/.test(type)) {
    const file = /import\("\.\.\/\.\.\/(.*?)\.m?js"/.exec(expression)?.[1]
    tell(`A type in ${file} could not be written out, so the SDK has it as unknown. Run tsc to look for errors there.`)
    return 'unknown'
  }
  return type.replaceAll('/*elided*/ any', 'unknown').replace(/^ +/gm, (spaces) => spaces.slice(spaces.length / 2))
}

function probeConfig(root: string): object {
  const hasOwn = existsSync(join(root, 'tsconfig.json'))
  const conditions = activeConditions()
  return {
    ...(hasOwn && { extends: '../../tsconfig.json' }),
    compilerOptions: {
      ...(!hasOwn && { module: 'preserve', target: 'es2023', strict: true }),
      ...(conditions.length > 0 && { customConditions: conditions }),
      strictNullChecks: true,
      allowImportingTsExtensions: true,
      noCheck: true,
      noEmit: false,
      noEmitOnError: false,
      declaration: true,
      emitDeclarationOnly: true,
      declarationMap: false,
      isolatedDeclarations: false,
      composite: false,
      incremental: false,
      tsBuildInfoFile: null,
      rootDir: parse(root).root,
      outDir: 'out',
      declarationDir: 'out',
    },
    files: ['probe.mts'],
    include: ['../../src/**/*.d.ts'],
    exclude: [],
  }
}
