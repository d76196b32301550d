import type { App } from '@tessaline/app'
import type { ContextDescription, Endpoint } from '@tessaline/core'
import { wireSchema } from '@tessaline/http-fastify'
import { shellWord } from '../terminal.ts'
import type { Served } from './dev-server.ts'

type JsonSchema = ReturnType<typeof wireSchema>

const SHOWN_CONTEXTS = 3
const SAMPLE_TEXTS: Record<string, string> = {
  email: 'ada@example.com',
  uri: 'https://example.com',
  date: '2030-01-31',
  'date-time': '2030-01-31T12:00:00Z',
}

/** The smallest value of a schema that a person would recognize as an example. */
function sample(schema: JsonSchema | boolean | undefined): unknown {
  if (typeof schema !== 'object') return null
  const choice = schema.const ?? schema.enum?.[0]
  if (choice !== undefined) return choice
  switch (schema.type) {
    case 'object':
      return Object.fromEntries((schema.required ?? []).map((name) => [name, sample(schema.properties?.[name])]))
    case 'array':
      return [sample(Array.isArray(schema.items) ? schema.items[0] : schema.items)]
    case 'string':
      return SAMPLE_TEXTS[schema.format ?? ''] ?? (schema.pattern ? '1' : 'example').padEnd(schema.minLength ?? 0, 'x')
    case 'integer':
    case 'number':
      return Math.min(Math.max(schema.minimum ?? 1, 1), schema.maximum ?? 1e9)
    case 'boolean':
      return true
    default:
      return sample((schema.anyOf ?? schema.oneOf)?.[0])
  }
}

const inputOf = ({ input }: Endpoint): JsonSchema => wireSchema(input, 'input')
const requiredOf = (endpoint: Endpoint): string[] => inputOf(endpoint).required ?? []

function hintsFor(context: ContextDescription, url: string): string[] {
  const base = `${url}/api/${context.name}`
  const header = context.public ? '' : ' -H "Authorization: Bearer $TOKEN"'
  // An example cannot know the id of a row.
  const command = context.commands.find((each) => !requiredOf(each).some((name) => /^id$|Ids?$|_ids?$/.test(name)))
  const query = context.queries.find((each) => requiredOf(each).length === 0)
  const body = command && shellWord(JSON.stringify(sample(inputOf(command)) ?? {}))
  const requests = [
    ...(command
      ? [`curl ${base}/command/${command.name}${header} -H 'Content-Type: application/json' -d ${body}`]
      : []),
    ...(query ? [`curl ${base}/${query.name}${header}`] : []),
  ]
  if (context.public || requests.length === 0) return requests
  return [`TOKEN=$(npx tessaline token --type ${shellWord(context.actor)} --id me)`, ...requests]
}

/** An identity provider's keys can verify a token but not issue one, so the link may have none. */
function consoleLink({ auth }: App, url: string): Promise<string> {
  return auth.issue({ id: 'developer', type: 'operator', expiresIn: 86_400 }).then(
    (token) => `${url}/_console#token=${token}`,
    () => `${url}/_console`,
  )
}

/** Requests to paste into a shell, and pages to open. */
export async function hints({ app, url, project }: Served): Promise<string> {
  const shown = app.api.contexts.toSorted((a, b) => Number(b.public) - Number(a.public)).slice(0, SHOWN_CONTEXTS)
  const sections = {
    // An app with a hook prints requests of its own, with values that it knows to work.
    'Try:': project.config.onStart ? [] : shown.flatMap((context) => hintsFor(context, url)),
    'API reference:': shown.map(({ name }) => `${url}/api/${name}/openapi.html`),
    'Console:': [await consoleLink(app, url)],
  }
  return Object.entries(sections)
    .flatMap(([title, lines]) => (lines.length > 0 ? `\n${[title, ...lines].join('\n  ')}\n` : []))
    .join('')
}
