import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { expect, it } from 'vitest'

it('bundles for a browser in under 5 kB gzipped, with no code but its own', async () => {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export { createClient, TessalineError } from './index.ts'`, resolveDir: import.meta.dirname },
    absWorkingDir: import.meta.dirname,
    conditions: ['@tessaline/source'],
    platform: 'browser',
    format: 'esm',
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  })
  const sources = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs))
  const bundled = sources.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path)
  expect(bundled).toContain('client.ts')
  expect(bundled.filter((path) => path.startsWith('..'))).toEqual([])
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(5000)
})
