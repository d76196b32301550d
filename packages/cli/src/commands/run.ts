import { buffer } from 'node:stream/consumers'
import type { App } from '@tessaline/app'
import {
  AppError,
  type Caller,
  type Definition,
  DefinitionError,
  type Endpoint,
  messageOf,
  nameKey,
  pendingEngineSteps,
  toWireJson,
} from '@tessaline/core'
import { wireReader } from '@tessaline/http-fastify'
import { syncSchema } from '@tessaline/migrations'
import { loadProject } from '../project/load-project.ts'
import { isEmbedded, withApp } from '../project/open-app.ts'
import { decodeText, readText } from '../project/read-text.ts'
import { print, tell, withProgress } from '../terminal.ts'
import { contextOf } from '../types/project-parts.ts'

interface RunOptions {
  readonly root: string
  readonly input: string
  readonly token?: string
  readonly idempotencyKey?: string
}

type CommandDefinition = Definition & Endpoint

const DAY_MS = 86_400_000

export async function run(options: RunOptions, name: string): Promise<void> {
  const input = await readInput(options.input)
  const project = await loadProject(options.root)
  const command = findCommand(project.definitions, name)
  await withApp(project, async (app) => {
    await prepareTables(app)
    await app.start()
    const running = app.api.runCommand(command.name, wireReader(command.input)(input), {
      ...(options.token && { caller: await callerWith(options.token, app, command) }),
      idempotencyKey: options.idempotencyKey,
      // It answers sooner once the run sleeps or waits, which may last longer than anyone keeps a terminal open.
      answerWithinMs: DAY_MS,
    })
    const answer = await withProgress(`Running ${command.name}`, running)
    if (answer.pending) tell('The run is not over. A serving process will finish it.')
    const result = answer.pending ? { runId: answer.runId, status: answer.status } : answer.data
    print(JSON.stringify(JSON.parse(toWireJson(result)), null, 2))
  })
}

async function readInput(given: string): Promise<unknown> {
  const file = given.startsWith('@') ? given.slice(1) : undefined
  const source = given === '-' ? 'standard input' : (file ?? '--input')
  const text = given === '-' ? decodeText(await buffer(process.stdin), source) : file ? readText(file, file) : given
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new DefinitionError(`It is not JSON: ${messageOf(error)}`, {
      file: source,
      fix:
        source === '--input'
          ? `quote it for your shell, as in --input '{"title":"Lamp"}', or pass a file as --input @input.json`
          : 'use straight double quotes, and no comments or trailing commas',
    })
  }
}

function findCommand(definitions: readonly Definition[], name: string): CommandDefinition {
  const commands = definitions.filter((each): each is CommandDefinition => each.kind === 'command')
  const command = commands.find((each) => nameKey(each.name) === nameKey(name))
  if (command) return command
  const names = commands.map((each) => each.name).sort()
  throw new AppError('NOT_FOUND', `There is no command "${name}". The app has: ${names.join(', ') || 'none'}`)
}

/** A database on a server may be production's, so it is never changed in passing. */
async function prepareTables(app: App): Promise<void> {
  if (isEmbedded(app)) await syncSchema(app)
  else if ((await pendingEngineSteps(app.database, app.engineMigrations)).length > 0) {
    throw new DefinitionError('The database has pending migrations', { fix: 'run `tessaline db migrate`' })
  }
}

function callerWith(token: string, app: App, command: CommandDefinition): Promise<Caller> {
  const context = contextOf(command)
  if (context) return app.api.authenticate(context, { authorization: `Bearer ${token}` })
  throw new DefinitionError(`The command "${command.name}" is in no context`, { fix: 'leave out --token' })
}
