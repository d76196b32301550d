export const HEADER = '// Written by `tessaline generate`. Edits are overwritten.\n/* eslint-disable */\n'

export const literal = (text: string): string => JSON.stringify(text)

/** A member's name, and its type. A name that ends in `?` is optional. */
export type Member = readonly [name: string, type: string]

function memberText([name, type]: Member): string {
  const bare = name.replace(/\?$/, '')
  return `${/^[A-Za-z_]\w*$/.test(bare) ? bare : literal(bare)}${name.slice(bare.length)}: ${type}`
}

/** An object type on one line. */
export function inline(members: readonly Member[]): string {
  return members.length === 0 ? '{}' : `{ ${members.map(memberText).join('; ')} }`
}

/** An object type with a line for each member. */
export function block(members: readonly Member[]): string {
  return members.length === 0 ? '{}' : `{\n${indent(members.map(memberText).join('\n'))}\n}`
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, '  ')
}

/** The type of a file's default export. Every file that uses it lies two folders below the app's root. */
export function defaultExportOf(file: string): string {
  return `typeof import(${literal(`../../${file.replace(/\.(m?)tsx?$/, '.$1js')}`)}).default`
}

/** The type of one named definition, whether its file exports it alone or in an array. */
export function definitionIn(file: string, name: string): string {
  return `Named<${defaultExportOf(file)}, ${literal(name)}>`
}

/** What `definitionIn` and its users rely on. They go by shape, so that they need no import. */
export const DEFINITION_TYPES = `type Named<Exported, Name> = Exported extends readonly (infer Each)[] ? WithName<Each, Name> : Exported
type WithName<Each, Name> = Each extends { name: infer Own } ? (Name extends Own ? Each : never) : never
type InputOf<Definition> = Definition extends { input: { _zod: { input: infer Input } } } ? Input : unknown
type Returned<Body> = Body extends (...args: never[]) => infer Result ? Awaited<Result> : unknown
type OutputOf<Schema> = Schema extends { _zod: { output: infer Output } } ? Output : unknown
type ResultOf<Definition> = 'output' extends keyof Definition
  ? [NonNullable<Definition['output']>] extends [never]
    ? Returned<BodyOf<Definition>>
    : OutputOf<NonNullable<Definition['output']>>
  : Returned<BodyOf<Definition>>
type BodyOf<Definition> = Definition[('workflow' | 'handler') & keyof Definition]
`
