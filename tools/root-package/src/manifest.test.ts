import { expect, test } from 'vitest'
import { derivedManifest } from './manifest.ts'
import { ROOT, readManifest, type WorkspacePackage, workspacePackages } from './workspace.ts'

const needing = (pg: string): WorkspacePackage => ({
  name: '@tessaline/a',
  shortName: 'a',
  version: '1.0.0',
  folder: '',
  exports: {},
  dependencies: { pg },
})

test('the root has the exports and dependencies of the packages (if not, run `npm run sync`)', () => {
  const { exports, dependencies, peerDependencies, peerDependenciesMeta } = readManifest(ROOT)
  expect({ exports, dependencies, peerDependencies, peerDependenciesMeta }).toEqual(
    derivedManifest(workspacePackages()),
  )
})

test('the root names no workspace package, which npm could not install from git', () => {
  expect(JSON.stringify(readManifest(ROOT))).not.toContain('workspace:')
})

test('every package has the version of the root', () => {
  expect(new Set(workspacePackages().map(({ version }) => version))).toEqual(new Set([readManifest(ROOT).version]))
})

test('the highest range wins, and two majors are refused', () => {
  expect(derivedManifest([needing('^8.10.0'), needing('^8.9.0')]).dependencies).toEqual({ pg: '^8.10.0' })
  expect(() => derivedManifest([needing('^8.0.0'), needing('^9.0.0')])).toThrow('disagree on pg')
})
