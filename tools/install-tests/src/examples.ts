import { readFile } from 'node:fs/promises'

/** The TypeScript blocks of a Markdown file. */
export async function examplesIn(file: string): Promise<string[]> {
  return [...(await readFile(file, 'utf8')).matchAll(/^```ts\n([\s\S]*?)^```/gm)].map(([, code = '']) => code)
}

/** What an example says that it prints, in lines of the form `console.log(x) // text`. */
export function promisedOutput(example: string): string[] {
  return [...example.matchAll(/console\.log\(.*\) \/\/ (.+)/g)].map(([, text = '']) => text)
}

export function siblingsImportedBy(example: string): string[] {
  return [...example.matchAll(/from '(@tessaline\/[\w-]+)/g)].map(([, name = '']) => name)
}
