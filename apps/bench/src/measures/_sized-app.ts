import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

const MODELS_PER_MODULE = 5

function filesOf(n: number): Record<string, string> {
  const module = `area${Math.floor(n / MODELS_PER_MODULE)}`
  return {
    [`src/modules/${module}/models/kind${n}-thing.ts`]: `import { defineModel, field } from 'tessaline'
      export default defineModel('Kind${n}Thing', {
        title: field.text().searchable(),
        code: field.text().nullable().unique(),
        state: field.enum(['draft', 'active', 'retired']).default('draft').indexed(),
        stock: field.integer().min(0).default(0),
        price: field.decimal().default('0'),
        due_at: field.dateTime().nullable(),
      })`,
    [`src/commands/admin/add-kind${n}.ts`]: `import { defineCommand, z } from 'tessaline'
      export default defineCommand({
        name: 'add-kind${n}',
        input: z.object({ rows: z.array(z.object({ title: z.string().min(1), stock: z.int().optional() })) }),
        workflow: async ({ rows }, { step }) => (await step.service.${module}.createKind${n}Things(rows)).length,
      })`,
    [`src/queries/admin/list-kind${n}.ts`]: `import { defineQuery, listParams, z } from 'tessaline'
      export default defineQuery({
        name: 'list-kind${n}',
        input: z.object({ ...listParams() }),
        handler: ({ limit, offset, search }, { query }) =>
          query.graph({ entity: 'kind${n}_thing', fields: ['id', 'title'], search, pagination: { limit, offset } }),
      })`,
    ...(n % MODELS_PER_MODULE === 0
      ? {
          [`src/subscribers/log-kind${n}.ts`]: `import { defineSubscriber } from 'tessaline'
            export default defineSubscriber({
              event: 'kind${n}_thing.deleted',
              handler: async (event, { log }) => log.info('Deleted', { data: event.data }),
            })`,
        }
      : {
          [`src/links/kind${n}.ts`]: `import { defineLink, many } from 'tessaline'
            export default defineLink('kind${n - 1}_thing', many('kind${n}_thing'))`,
        }),
  }
}

/** A new app with four files for each model: the model, a command, a query, and a link or a subscriber. */
export function writeSizedApp(models: number, installed: Readonly<Record<string, string>>): string {
  const root = mkdtempSync(join(tmpdir(), `tessaline-${models}-models-`))
  const files: Record<string, string> = Object.assign(
    {
      'package.json': '{ "type": "module" }',
      'tessaline.config.ts': `import { defineConfig } from 'tessaline'
        export default defineConfig({ contexts: { admin: {} } })`,
      'src/queries/admin/graph.ts': `import { defineQueryGraph } from 'tessaline'
        export default defineQueryGraph('*')`,
      'src/jobs/nightly.ts': `import { defineJob } from 'tessaline'
        export default defineJob('nightly', '0 3 * * *', async () => {})`,
    },
    ...Array.from({ length: models }, (_, n) => filesOf(n)),
  )
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true })
    writeFileSync(join(root, file), text)
  }
  mkdirSync(join(root, 'node_modules'))
  for (const [name, folder] of Object.entries(installed)) symlinkSync(folder, join(root, 'node_modules', name))
  return root
}
