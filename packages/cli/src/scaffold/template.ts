import type { Dependencies } from './dependencies.ts'

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`

/** The files of a new app, by path. */
export function templateFiles(name: string, dependencies: Dependencies): Record<string, string> {
  const from = (part: 'app' | 'cli' | 'testing'): string => {
    if (!dependencies.tessaline) return `'@tessaline/${part}'`
    return part === 'app' ? `'tessaline'` : `'tessaline/${part}'`
  }
  return {
    'package.json': json({
      name,
      private: true,
      type: 'module',
      engines: { node: '>=20.19' },
      scripts: {
        dev: 'tessaline dev',
        start: 'tessaline start',
        test: 'vitest run',
        typecheck: 'tessaline generate && tsc',
      },
      dependencies,
      devDependencies: { '@types/node': '^20.19.0', typescript: '^7.1.2', vitest: '^4.1.12' },
    }),
    'tsconfig.json': json({
      compilerOptions: {
        target: 'es2023',
        module: 'preserve',
        types: ['node'],
        strict: true,
        skipLibCheck: true,
        allowImportingTsExtensions: true,
        noEmit: true,
      },
      include: ['src', 'test', 'tessaline.config.ts'],
    }),
    '.gitignore': 'node_modules\n.env\n.tessaline\nsrc/generated\n',
    '.env.example': `# Copy this to .env. Development needs none of it.
# DATABASE_URL=postgres://user:password@localhost:5432/app
# JWT_SECRET=
# PORT=3000
`,
    'README.md': `# ${name}

A Tessaline app.

\`\`\`sh
npm install
npm run dev   # serves on an embedded database, and prints requests to try
npm test
\`\`\`

To deploy, run \`npx tessaline db generate\` and commit \`migrations/\`. Then, with \`DATABASE_URL\` and \`JWT_SECRET\`
set, run \`npx tessaline db migrate\` and \`npm start\`.
`,
    'tessaline.config.ts': `import { defineConfig } from ${from('app')}

export default defineConfig({
  // A context that is not public takes a bearer token. See \`tessaline token --help\`.
  contexts: { web: { public: true } },
})
`,
    'src/modules/tasks/models/task.ts': `import { defineModel, field } from ${from('app')}

export default defineModel('Task', {
  title: field.text().searchable(),
  done: field.boolean().default(false),
})
`,
    'src/commands/web/add-task.ts': `import { defineCommand, z } from ${from('app')}

export default defineCommand({
  name: 'add-task',
  description: 'Adds a task to the list',
  input: z.object({ title: z.string().min(1).max(200) }),
  workflow: async ({ title }, { step }) => step.service.tasks.create({ title }),
})
`,
    'src/queries/web/list-tasks.ts': `import { defineQuery, listParams, z } from ${from('app')}

export default defineQuery({
  name: 'list-tasks',
  description: 'Lists the tasks, newest first',
  input: z.object({ ...listParams() }),
  handler: async ({ limit, offset, order, search }, { query }) =>
    query.graph({
      entity: 'task',
      fields: ['id', 'title', 'done'],
      search,
      sort: { created_at: order },
      pagination: { limit, offset },
    }),
})
`,
    'src/subscribers/log-new-task.ts': `import { defineSubscriber } from ${from('app')}

export default defineSubscriber({
  event: 'task.created',
  handler: async (event, { log }) => {
    log.info('A task was added', { task: event.data })
  },
})
`,
    'test/tasks.test.ts': `import { loadProject } from ${from('cli')}
import { createTestApp } from ${from('testing')}
import { afterAll, expect, test } from 'vitest'

const { definitions, config } = await loadProject()
const app = await createTestApp({ definitions, ...config })
afterAll(() => app.stop())

test('an added task is listed', async () => {
  await app.command.addTask({ title: 'Water the plants' })

  const tasks = await app.query.graph({ entity: 'task', fields: ['title', 'done'] })
  expect(tasks).toEqual([{ title: 'Water the plants', done: false }])
})

test('a task needs a title', async () => {
  await expect(app.command.addTask({ title: '' })).rejects.toMatchObject({ code: 'INVALID_DATA' })
})
`,
  }
}
