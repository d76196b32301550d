// Rewrites the root's exports and dependencies from the packages'.
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { derivedManifest } from './manifest.ts'
import { ROOT, readManifest, workspacePackages } from './workspace.ts'

const manifest = { ...readManifest(ROOT), ...derivedManifest(workspacePackages()) }
await writeFile(join(ROOT, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`)
