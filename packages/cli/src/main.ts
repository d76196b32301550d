import { Command, CommanderError, Option } from 'commander'
import { instant, nonEmpty, pairs, repeated, wholeNumber } from './arguments.ts'
import { ownPackage } from './own-package.ts'

const EXIT = { done: 0, failed: 1, misused: 2 }

/** Runs one command line, and gives its exit code. Each command loads only what it needs. */
export async function main(args: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(args, { from: 'user' })
    return EXIT.done
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.misused
    const { describeFailure, tell } = await import('./terminal.ts')
    tell(describeFailure(error))
    return EXIT.failed
  }
}

function withAddress(command: Command): Command {
  return command
    .option('--port <number>', 'the port to listen on (default: PORT, or 3000)', wholeNumber(0, 65_535))
    .option('--host <address>', 'the address to listen on (default: HOST, or 127.0.0.1)', nonEmpty)
}

function withConsent(command: Command): Command {
  return command
    .option('--allow <name>', 'let this table or table.column be dropped or narrowed (repeatable)', repeated)
    .option('--rename <old=new>', 'keep the data of a renamed table or table.column (repeatable)', pairs)
}

/** Adapts a command's function to Commander, which passes the command last. */
function action<Options>(load: () => Promise<(options: Options, ...operands: string[]) => Promise<void>>) {
  return async function (this: Command): Promise<void> {
    await (await load())(this.optsWithGlobals() as Options, ...this.args)
  }
}

function createProgram(): Command {
  const program = new Command('tessaline')
    .description('Create, serve and migrate a Tessaline app.')
    .version(ownPackage().version)
    .option('--root <dir>', "the app's folder", '.')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('(add --help for usage)')
    .addHelpText('after', '\nExit codes: 0 done, 1 failed, 2 wrong usage.')
    .exitOverride()

  program
    .command('new <dir>')
    .description('create a small working app with a test')
    .option('--from <source>', 'depend on this version, git URL or tarball of tessaline', nonEmpty)
    .action(action(async () => (await import('./commands/new.ts')).createNewApp))
  withConsent(withAddress(program.command('dev')))
    .description('serve with reload, generated types and additive schema changes')
    .action(action(async () => (await import('./commands/dev.ts')).dev))
  withAddress(program.command('start'))
    .description('serve in production')
    .addOption(new Option('--role <role>', 'the work to do').choices(['all', 'api', 'worker']).default('all'))
    .action(action(async () => (await import('./commands/start.ts')).start))

  const db = program.command('db').description('write, apply and inspect migrations')
  withConsent(db.command('generate [name]'))
    .description('write a SQL file for the changes to the models')
    .option('--empty', 'write a file for SQL of your own')
    .action(action(async () => (await import('./commands/db.ts')).generate))
  db.command('migrate')
    .description("apply the pending migrations, the engines' too")
    .action(action(async () => (await import('./commands/db.ts')).migrate))
  db.command('status')
    .description('list the applied and the pending migrations')
    .option('--check', 'fail unless `start` would accept this database')
    .action(action(async () => (await import('./commands/db.ts')).status))

  program
    .command('generate')
    .description('write types for entities, commands, queries, events and the SDK')
    .option('--sdk <file>', "where to write the SDK's types (default: src/generated/sdk.ts)", nonEmpty)
    .action(action(async () => (await import('./commands/generate.ts')).generate))
  program
    .command('run <name>')
    .description('run a command, and print its result')
    .option('--input <json>', 'JSON, @file, or - for standard input', '{}')
    .option('--token <token>', "run as this token's caller, under the context's row scopes", nonEmpty)
    .option('--idempotency-key <key>', 'have one effect however often it is run with this key', nonEmpty)
    .action(action(async () => (await import('./commands/run.ts')).run))
  program
    .command('token')
    .description('print a bearer token')
    .requiredOption('--type <type>', "the actor: a context's name, unless the config says otherwise", nonEmpty)
    .requiredOption('--id <id>', "the caller's id", nonEmpty)
    .option('--email <email>', "the caller's email address")
    .option('--claim <name=value>', 'a further claim, as text (repeatable)', pairs)
    .option('--expires-in <seconds>', 'its lifetime (default: 3600)', wholeNumber(1, 10 * 366 * 86_400))
    .action(action(async () => (await import('./commands/token.ts')).token))
  program
    .command('jobs')
    .description('list the jobs and their coming ticks')
    .option('--from <iso>', 'list the ticks after this time (default: now)', instant)
    .option('--next <count>', 'how many ticks for each job', wholeNumber(1, 10_000), 3)
    .option('--json', 'print JSON')
    .action(action(async () => (await import('./commands/jobs.ts')).jobs))
  program
    .command('graph')
    .description('print the event graph as Mermaid')
    .action(action(async () => (await import('./commands/graph.ts')).graph))
  return program
}
