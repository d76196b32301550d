import {
  AppError,
  type Caller,
  type ILoggerPort,
  nameKey,
  parseInput,
  type QueryService,
  SYSTEM_CALLER,
} from '@tessaline/core'
import * as z from 'zod'
import type { CommandDefinition, CommandScope } from '../definitions/define-command.ts'
import type { WorkflowScope } from '../definitions/define-workflow.ts'
import { moduleOf } from '../definitions/library.ts'
import { copyInput } from '../journal/values.ts'
import type { Body } from '../run/body.ts'
import { INSIDE } from '../run/failed-calls.ts'
import type { Action, EmitOptions, SqlStep, Step } from '../types/step.ts'
import { confineModule, outsideModule } from './confinement.ts'
import { actionStep, emitStep, signalStep, sleepStep, sqlStep, valueStep, waitStep } from './flow.ts'
import { type Frame, lookUp } from './frame.ts'
import { linkSteps } from './links.ts'
import { querySteps } from './queries.ts'
import { serviceSteps } from './services.ts'

/** Runs the body of the run's own command, and gives its result. */
export async function executeCommand(body: Body): Promise<unknown> {
  const { command, beginning } = body.run
  const frame: Frame = { body, prefix: '', caller: beginning.caller, module: undefined, source: command.name }
  return toOutput(command, await command.workflow(copyInput(beginning.input), new CallerScope(frame)))
}

/** The system is not asked: it has no `auth` to judge. */
export async function authorize(command: CommandDefinition, caller: Caller, input: unknown, query: () => QueryService) {
  if (!command.authorize || (caller.context === undefined && !caller.auth)) return
  if (await command.authorize(caller.auth, input, { query: query() })) return
  if (!caller.auth) throw new AppError('UNAUTHORIZED', `Command "${command.name}" needs a token`)
  throw new AppError('FORBIDDEN', `This caller may not run command "${command.name}"`)
}

function toOutput({ name, output }: CommandDefinition, result: unknown): unknown {
  const parsed = output?.safeParse(result)
  if (!parsed) return result
  if (parsed.success) return parsed.data
  throw new Error(`The result of command "${name}" does not match its output schema:\n${z.prettifyError(parsed.error)}`)
}

/** Each part is made when it is first used, since most bodies use few. */
class Scope implements WorkflowScope {
  // An own property survives a spread.
  static readonly #log = {
    enumerable: true,
    get(this: Scope): ILoggerPort {
      return this.#frame.body.run.log
    },
  }

  declare readonly log: ILoggerPort
  readonly step: Step
  readonly runId: string
  readonly capabilities: WorkflowScope['capabilities']
  readonly #frame: Frame

  constructor(frame: Frame) {
    this.#frame = frame
    this.step = new Steps(frame) as unknown as Step
    this.runId = frame.body.run.id
    this.capabilities = frame.body.run.engine.capabilities
    Object.defineProperty(this, 'log', Scope.#log)
  }
}

class CallerScope extends Scope implements CommandScope<string> {
  readonly auth: Caller['auth']
  readonly headers: Caller['headers']

  constructor(frame: Frame) {
    super(frame)
    this.auth = frame.caller.auth
    this.headers = frame.caller.headers
  }
}

class DataSteps {
  protected readonly frame: Frame
  #service: unknown

  constructor(frame: Frame) {
    this.frame = frame
  }

  get service(): unknown {
    this.#service ??= serviceSteps(this.frame)
    return this.#service
  }

  get link(): unknown {
    return linkSteps(this.frame)
  }

  get query(): QueryService {
    return querySteps(this.frame)
  }
}

// The steps are properties, so that a body can take them out of `step`.
class Steps extends DataSteps {
  sql = (name: string, step: SqlStep<unknown, unknown>) => sqlStep(this.frame, name, step)
  value = (name: string, compute: () => unknown) => valueStep(this.frame, name, compute)
  emit = (name: string, data: unknown, options?: EmitOptions) => emitStep(this.frame, name, data, options)
  action = (name: string, action: Action<unknown>) => actionStep(this.frame, name, action)
  sleep = (name: string, ms: number) => sleepStep(this.frame, name, ms)
  waitFor = (signal: string, options?: { timeoutMs?: number }) => waitStep(this.frame, signal, options?.timeoutMs)
  signal = (runId: string, name: string, data?: unknown) => signalStep(this.frame, runId, name, data)
  respond = (data: unknown) => respond(this.frame, data)

  get unscoped(): DataSteps {
    return new DataSteps({ ...this.frame, caller: SYSTEM_CALLER })
  }

  get workflow(): unknown {
    return lookUp((module) => workflowsOf(this.frame, module))
  }

  get command(): unknown {
    return lookUp((name) => nestedCommand(this.frame, name))
  }
}

function respond(frame: Frame, data: unknown): Promise<void> {
  const { body } = frame
  return body.track('step.respond', (promise) => {
    if (frame.module !== undefined) throw outsideModule(frame, 'the caller')
    // A nested command's caller is the outer body, which gets its result.
    if (frame.prefix === '') body.run.response ??= { data: toOutput(body.run.command, copyInput(data)) }
    promise.resolve()
  })
}

function nest(frame: Frame, name: string, input: unknown, run: (prefix: string) => Promise<unknown>): Promise<unknown> {
  const { body } = frame
  return body.track(name, (promise) => {
    const key = body.keyFor(frame.prefix + name)
    const known = body.run.failedCalls?.find(key, input)
    const standIn = `${key} failed`
    promise.place = key
    if (known || body.hasRecorded(`${standIn} #1`)) {
      body.stopCall(key)
      // Only a replay of its steps can supply their undos.
      if (body.hasRecordedInside(key)) run(key + INSIDE).catch(() => {})
      body
        .call(name, () => ({ kind: 'failure', name: standIn, of: key, known }))
        .catch((error) => promise.reject(error))
      return
    }
    run(key + INSIDE).then(
      (value) => promise.resolve(value),
      (error) => {
        body.noteFailedCall({ key, input, error })
        promise.reject(error)
      },
    )
  })
}

function workflowsOf(frame: Frame, moduleName: string) {
  const workflows = frame.body.run.engine.library.workflowsOf(moduleName)
  confineModule(frame, moduleName)
  return lookUp((name) => {
    const workflow = workflows?.get(nameKey(name))
    if (!workflow) {
      const known = [...(workflows?.values() ?? [])].map((each) => each.name).join(', ') || 'none'
      throw new Error(`The module "${moduleName}" has no workflow "${name}". It has: ${known}`)
    }
    const module = moduleOf(workflow)
    return (given: unknown) =>
      nest(frame, `workflow ${module}.${workflow.name}`, given, async (prefix) => {
        const input = await parseInput(workflow.input, given, `workflow "${workflow.name}"`)
        return workflow.workflow(
          input,
          new Scope({ body: frame.body, prefix, caller: SYSTEM_CALLER, module, source: module }),
        )
      })
  })
}

function nestedCommand(frame: Frame, name: string) {
  if (frame.module !== undefined) throw outsideModule(frame, `the command "${name}"`)
  const command = frame.body.run.engine.library.findCommand(name)
  if (!command) throw new Error(`step.command has no command "${name}"`)
  return (given: unknown) =>
    nest(frame, `command ${command.name}`, given, async (prefix) => {
      const inner: Frame = { ...frame, prefix, source: command.name }
      const input = await parseInput(command.input, given, `command "${command.name}"`)
      await authorize(command, frame.caller, input, () => querySteps(inner))
      return toOutput(command, await command.workflow(input, new CallerScope(inner)))
    })
}
