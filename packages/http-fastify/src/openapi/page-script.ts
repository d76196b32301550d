/** The page's script. It is text, so that the package needs no bundler and has no file to find at run time. */
export const SCRIPT = String.raw`
const find = (selector) => document.querySelector(selector)
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties)
  element.append(...children)
  return element
}
function credentials() {
  const token = find('#token').value.trim()
  return token ? { authorization: 'Bearer ' + token } : {}
}
const contentSchema = (holder) => holder.schema ?? Object.values(holder.content)[0].schema
let api
const resolve = (ref) => ref.split('/').slice(1).reduce((part, key) => part?.[key], api) ?? {}

function typeText(schema, indent = '', seen = []) {
  if (schema.$ref) return seen.includes(schema.$ref) ? '…' : typeText(resolve(schema.$ref), indent, [...seen, schema.$ref])
  const choices = schema.enum ?? ('const' in schema && [schema.const])
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(' | ')
  const parts = schema.anyOf ?? schema.oneOf ?? schema.allOf
  if (parts) return parts.map((part) => typeText(part, indent, seen)).join(schema.allOf ? ' & ' : ' | ')
  if (schema.type === 'array') return 'Array<' + typeText(schema.items || {}, indent, seen) + '>'
  if (!schema.properties) return schema.format ?? [schema.type ?? 'any'].flat().join(' | ')
  const lines = Object.entries(schema.properties).map(([name, field]) => {
    const note = [field.description, 'default' in field && 'default ' + JSON.stringify(field.default)].filter(Boolean)
    const type = typeText(field, indent + '  ', seen)
    const mark = schema.required?.includes(name) ? ': ' : '?: '
    return indent + '  ' + name + mark + type + (note.length ? '  // ' + note.join('; ') : '') + '\n'
  })
  return '{\n' + lines.join('') + indent + '}'
}

function example(schema, depth = 0) {
  if (depth > 8) return null
  const inner = schema.$ref ? resolve(schema.$ref) : (schema.anyOf ?? schema.oneOf)?.[0]
  if (inner) return example(inner, depth + 1)
  const given = schema.examples?.[0] ?? schema.default ?? schema.const ?? schema.enum?.[0]
  if (given !== undefined) return given
  if (schema.format === 'date-time') return new Date().toISOString()
  if (schema.type === 'array') return schema.items ? [example(schema.items, depth + 1)] : []
  if (schema.type === 'number' || schema.type === 'integer') return Math.max(schema.minimum ?? 1, 1)
  if (schema.type === 'string') return ''
  if (schema.type === 'boolean') return false
  return Object.fromEntries((schema.required ?? []).map((name) => [name, example(schema.properties?.[name] ?? {}, depth + 1)]))
}

async function send(method, path, fields, body) {
  const headers = { ...credentials(), ...(body && { 'content-type': 'application/json' }) }
  const search = new URLSearchParams()
  for (const [parameter, { value }] of fields) {
    if (value === '') continue
    if (parameter.in === 'header') headers[parameter.name] = value
    else if (parameter.in === 'path') path = path.replace('{' + parameter.name + '}', encodeURIComponent(value))
    else if (parameter.schema?.type === 'array') for (const item of value.split(',')) search.append(parameter.name, item)
    else search.append(parameter.name, value)
  }
  const response = await fetch(path + '?' + search, { method, headers, body: body?.value })
  return response.status + ' ' + response.statusText + '\n' + JSON.stringify(await response.json(), null, 2)
}

function operationView({ method, path, operation }) {
  const form = make('form')
  const section = (title, schema) => form.append(make('h3', {}, title), make('pre', { tabIndex: 0 }, typeText(schema)))
  const request = operation.requestBody && contentSchema(operation.requestBody)
  if (request) section('Input', request)
  section('Answer', contentSchema(operation.responses[200]))
  form.append(make('h3', {}, 'Try it'))
  const fields = (operation.parameters ?? []).map((parameter) => {
    const input = make('input', { required: parameter.required, placeholder: typeText(contentSchema(parameter)) })
    form.append(make('label', {}, parameter.name, make('span', { className: 'note' }, parameter.description ?? ''), input))
    return [parameter, input]
  })
  const body = request && make('textarea', { rows: 6, spellcheck: false, value: JSON.stringify(example(request), null, 2) })
  if (body) form.append(make('label', {}, 'Body', body))
  const answer = make('pre', { role: 'status', tabIndex: 0 })
  form.append(make('button', {}, 'Send'), answer)
  form.onsubmit = async (event) => {
    event.preventDefault()
    answer.textContent = await send(method, path, fields, body).catch(String)
  }
  const title = [make('span', { className: 'method' }, method), make('code', {}, path)]
  return make('details', {}, make('summary', {}, ...title, make('span', { className: 'note' }, operation.description ?? '')), form)
}

async function load() {
  find('main').replaceChildren()
  const response = await fetch('openapi.json', { headers: credentials() })
  const answer = await response.json()
  if (!response.ok) return 'Enter a token for this context to see its API. ' + answer.detail
  api = answer
  document.title = find('h1').textContent = api.info.title
  const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ method: method.toUpperCase(), path, operation })))
  for (const tag of new Set(operations.map(({ operation }) => operation.tags[0]))) {
    const views = operations.filter(({ operation }) => operation.tags[0] === tag).map(operationView)
    find('main').append(make('h2', {}, tag), ...views)
  }
  return operations.length ? '' : 'This context has no queries or commands.'
}

async function show(event) {
  event?.preventDefault()
  find('#status').textContent = await load().catch(String)
}
find('#sign-in').onsubmit = show
show()
`
