import { relative } from 'node:path'
import type { App } from '@tessaline/app'
import { buildCatalog, DefinitionError, migrateEngines, pendingEngineSteps } from '@tessaline/core'
import { applyMigrations, generateMigration, migrationStatus } from '@tessaline/migrations'
import type { ConsentOptions } from '../arguments.ts'
import { loadProject, type Project } from '../project/load-project.ts'
import { isEmbedded, migrationsFolder, withApp } from '../project/open-app.ts'
import { count, print, tell, withProgress } from '../terminal.ts'

function withDatabase(project: Project, work: (app: App) => Promise<void>): Promise<void> {
  const announced = (app: App): Promise<void> => {
    if (isEmbedded(app)) tell('This is the embedded development database. Set DATABASE_URL for a PostgreSQL server.')
    return work(app)
  }
  // Development would write a secret that nothing here needs, and a release's folder may be read-only.
  return withApp(project, announced, process.env.DATABASE_URL ? 'production' : undefined)
}

export async function generate(options: { root: string; empty?: boolean } & ConsentOptions, name?: string) {
  const project = await loadProject(options.root)
  const { file, changes } = await generateMigration({
    catalog: buildCatalog(project.definitions),
    directory: migrationsFolder(project),
    name,
    allow: options.allow,
    renames: options.rename,
    empty: options.empty,
  })
  if (!file) return print('No changes: the migration files match the models.')
  print([`Wrote ${relative('.', file)}`, ...changes].join('\n  '))
}

export async function migrate(options: { root: string }): Promise<void> {
  const project = await loadProject(options.root)
  const directory = migrationsFolder(project)
  await withDatabase(project, async (app) => {
    const { database, catalog } = app
    const steps = await withProgress("Migrating the engines' tables", migrateEngines(database, app.engineMigrations))
    if (steps.length > 0) print(`Applied ${count(steps.length, 'engine migration')}`)
    const onProgress = (name: string): void => tell(`Applying ${name}...`)
    const { applied, adopted, skippedEdits } = await withProgress(
      'Migrating',
      applyMigrations({ database, directory, onProgress }),
    )
    for (const name of applied) print(`Applied ${name}`)
    for (const name of adopted) print(`Recorded ${name}, whose changes \`tessaline dev\` had already made`)
    for (const name of skippedEdits) tell(`Warning: the SQL that was added by hand to ${name} did not run here.`)
    if (steps.length + applied.length + adopted.length === 0) print('Nothing to apply.')
    const { ungenerated } = await migrationStatus({ database, directory, catalog })
    if (ungenerated.length === 0) return
    tell(`Warning: no file holds ${count(ungenerated.length, 'change')} to the models. Run \`tessaline db generate\`.`)
  })
}

export async function status(options: { root: string; check?: boolean }): Promise<void> {
  const project = await loadProject(options.root)
  await withDatabase(project, async (app) => {
    const { database, catalog } = app
    const steps = await pendingEngineSteps(database, app.engineMigrations)
    const files = await migrationStatus({ database, catalog, directory: migrationsFolder(project) })
    const groups = {
      Applied: files.applied,
      'Applied, with no file here': files.unknown,
      'Edited since it was applied': files.changed,
      'Pending (run `tessaline db migrate`)': [
        ...steps.map(({ engine, version, name }) => `engine ${engine} ${version}: ${name}`),
        ...files.pending,
      ],
      'In no file yet (run `tessaline db generate`)': files.ungenerated,
    }
    for (const [title, names] of Object.entries(groups)) {
      if (names.length > 0) print([`${title}:`, ...names].join('\n  '))
    }
    if (files.upToDate && steps.length === 0) print('The database is up to date.')
    else if (options.check) throw new DefinitionError('The database is not up to date', { fix: 'see the list above' })
  })
}
