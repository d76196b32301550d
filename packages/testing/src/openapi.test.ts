import { Validator } from '@seriousme/openapi-schema-validator'
import { findProgram } from '@tessaline/dev-servers'
import { chromium } from 'playwright-core'
import { expect, it } from 'vitest'
import { useApp } from './_http/served-app.ts'

const suite = useApp()
const executablePath = findProgram('chromium')

it.each([
  ['store', 'customer'],
  ['admin', 'admin'],
])('gives %s a valid OpenAPI 3.1 document', async (context, actor) => {
  const { body } = await (await suite.serve()).call(`/api/${context}/openapi.json`, {
    token: await suite.token('a', actor),
  })
  const validator = new Validator()
  expect(await validator.validate(body)).toEqual({ valid: true })
  expect(validator.version).toBe('3.1')
  expect(() => validator.resolveRefs()).not.toThrow()
  expect(Object.keys(body.paths).filter((path) => !path.startsWith(`/api/${context}/`))).toEqual([])
  const ids = Object.values(body.paths)
    .flatMap(Object.values)
    .map(({ operationId }) => operationId)
  expect(new Set(ids).size).toBe(ids.length)
})

it('describes inputs and results in their wire form, and the entities that the caller may read', async () => {
  const { paths, components } = (await (await suite.serve()).call('/api/store/openapi.json')).body
  const parameter = (query: string, name: string) =>
    paths[`/api/store/${query}`].get.parameters.find((one) => one.name === name)
  expect(parameter('list-products', 'limit')).toMatchObject({
    required: false,
    schema: { type: 'integer', default: 20 },
  })
  expect(parameter('echo', 'at').schema).toEqual({ type: 'string', format: 'date-time' })
  expect(parameter('echo', 'nested').content).toHaveProperty(['application/json'])
  expect(paths['/api/store/command/add-product'].post).toMatchObject({
    description: 'Adds a product',
    responses: { 202: {} },
  })
  expect(components.schemas.AddProductCommandInput).toMatchObject({
    required: ['sku'],
    properties: { units: { type: 'string' } },
  })
  expect(components.schemas.AddProductCommandResult.required).toEqual(['id', 'sku'])
  expect(components.schemas.GraphRequest.properties.entity.enum).toEqual(['product'])
})

it.skipIf(!executablePath)('has a page that can be browsed and tried with no other host', async () => {
  const { url } = await suite.serve()
  const browser = await chromium.launch({ executablePath })
  suite.later(() => browser.close())
  const page = await browser.newPage()
  const origins = new Set<string>()
  page.on('request', (request) => origins.add(new URL(request.url()).origin))

  await page.goto(`${url}/api/store/openapi.html`)
  const echo = page.locator('details', { hasText: '/api/store/echo' })
  await echo.getByText('Gives back its input <b>as text</b>').click()
  await echo.getByLabel('count').fill('0')
  await echo.getByRole('button', { name: 'Send' }).click()
  await echo.getByText('"count": 0').waitFor()
  const add = page.locator('details', { hasText: 'add-product' })
  await add.locator('summary').click()
  await add.getByRole('button', { name: 'Send' }).click()
  await add.getByText('200 OK').waitFor()

  await page.goto(`${url}/api/admin/openapi.html`)
  await page.getByText('Enter a token').waitFor()
  await page.getByLabel('Bearer token').fill(await suite.token('a', 'admin'))
  await page.keyboard.press('Enter')
  await page.getByText('/api/admin/ping').waitFor()
  expect([...origins]).toEqual([url])
})
