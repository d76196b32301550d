import { type Definition, DefinitionError, nameKey } from '@tessaline/core'
import type { CommandDefinition } from './define-command.ts'
import type { WorkflowDefinition } from './define-workflow.ts'

/** An app's commands and workflows. Look-ups ignore case and separators. */
export interface Library {
  readonly commands: readonly CommandDefinition[]
  findCommand(name: string): CommandDefinition | undefined
  workflowsOf(module: string): ReadonlyMap<string, WorkflowDefinition> | undefined
}

export function contextOf(command: CommandDefinition): string | undefined {
  return command.origin?.context ?? command.context
}

export function moduleOf({ name, origin, module }: WorkflowDefinition): string {
  const placed = origin?.module ?? module
  if (placed === undefined) {
    throw new DefinitionError(`Workflow "${name}" belongs to no module`, {
      fix: `put it in src/modules/{module}/workflows, or add module: 'catalog'`,
      file: origin?.file,
    })
  }
  if (module !== undefined && nameKey(module) !== nameKey(placed)) {
    throw new DefinitionError(`Workflow "${name}" names the module "${module}", but is in "${placed}"`, {
      fix: `set module: '${placed}', or move the file`,
      file: origin?.file,
    })
  }
  return placed
}

function addOnce<D extends CommandDefinition | WorkflowDefinition>(byName: Map<string, D>, definition: D): void {
  const twin = byName.get(nameKey(definition.name))
  if (twin) {
    const where = twin.origin?.file ? `; the other is in ${twin.origin.file}` : ''
    throw new DefinitionError(`Two ${definition.kind}s are named "${definition.name}"${where}`, {
      fix: 'rename one of them',
      file: definition.origin?.file,
    })
  }
  byName.set(nameKey(definition.name), definition)
}

export function buildLibrary(definitions: readonly Definition[]): Library {
  const commands = new Map<string, CommandDefinition>()
  const workflows = new Map<string, Map<string, WorkflowDefinition>>()
  for (const command of definitions.filter((each): each is CommandDefinition => each.kind === 'command')) {
    addOnce(commands, command)
  }
  for (const workflow of definitions.filter((each): each is WorkflowDefinition => each.kind === 'workflow')) {
    const module = nameKey(moduleOf(workflow))
    const siblings = workflows.get(module) ?? new Map<string, WorkflowDefinition>()
    workflows.set(module, siblings)
    addOnce(siblings, workflow)
  }
  return {
    commands: [...commands.values()],
    findCommand: (name) => commands.get(name) ?? commands.get(nameKey(name)),
    workflowsOf: (module) => workflows.get(nameKey(module)),
  }
}
