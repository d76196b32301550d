import type { Capabilities, Definition, ILoggerPort } from '@tessaline/core'
import type * as z from 'zod'
import type { WorkflowStep } from '../types/step.ts'
import { checkDefinition } from './check-definition.ts'

export interface WorkflowScope<Module extends string = string> {
  readonly step: WorkflowStep<Module>
  readonly log: ILoggerPort
  readonly runId: string
  readonly capabilities: Capabilities
}

export interface WorkflowDefinition<
  Name extends string = string,
  Input extends z.ZodType = z.ZodType,
  Result = unknown,
  Module extends string = string,
> extends Definition<'workflow'> {
  readonly name: Name
  readonly description?: string | undefined
  /** Confines `step` to this module in types. At run time a workflow is always confined, to its folder's module. */
  readonly module?: Module
  readonly input: Input
  workflow(input: z.output<Input>, scope: WorkflowScope<Module>): Promise<Result>
}

/** One module's logic, which commands call as a step. It has no caller, no row scope and no route. */
export function defineWorkflow<
  const Name extends string,
  Input extends z.ZodType,
  Result,
  const Module extends string = string,
>(
  workflow: Omit<WorkflowDefinition<Name, Input, Result, Module>, 'kind' | 'origin'>,
): WorkflowDefinition<Name, Input, Result, Module> {
  checkDefinition('Workflow', workflow)
  return { ...workflow, kind: 'workflow' }
}
