export {
  type CommandDefinition,
  type CommandScope,
  defineCommand,
  type InputOf,
  type ResultOf,
} from './definitions/define-command.ts'
export { defineWorkflow, type WorkflowDefinition, type WorkflowScope } from './definitions/define-workflow.ts'
export { OutcomeUnknown, RunNeedsAttention, WaitTimeout } from './errors.ts'
export { createWorkflowRuntime, type WorkflowRuntime, type WorkflowRuntimeOptions } from './runtime.ts'
export type { WorkflowSettings } from './settings.ts'
export { workflowMigrations } from './store/migrations.ts'
export type { LinkSteps, Links, ListOptions, Patch, Services, Tables } from './types/services.ts'
export type { Action, ActionContext, DataSteps, EmitOptions, SqlStep, Step, WorkflowStep } from './types/step.ts'
