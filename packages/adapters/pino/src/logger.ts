import {
  type Adapter,
  DefinitionError,
  type ILoggerPort,
  type LogFields,
  redactFields,
  redactText,
} from '@tessaline/core'
import { type DestinationStream, destination as fileDestination, type Logger, pino, stdTimeFunctions } from 'pino'
import { prettyFactory } from 'pino-pretty'

const LEVELS = ['debug', 'info', 'warn', 'error', 'silent']

export interface PinoOptions {
  /** `debug`, `info` (the default), `warn`, `error` or `silent`. */
  readonly level?: string | undefined
  /** The default is `stdout`. */
  readonly destination?: 'stdout' | 'stderr' | { write(line: string): void } | undefined
  /** Lines for people to read, in place of JSON. */
  readonly pretty?: boolean | undefined
}

/** Writes one JSON line for each call, before the call returns, with credentials hidden. */
export function pinoLogger({
  level = 'info',
  destination = 'stdout',
  pretty,
}: PinoOptions = {}): ILoggerPort & Adapter {
  if (!LEVELS.includes(level)) {
    throw new DefinitionError(`"${level}" is not a log level`, { fix: `use one of ${LEVELS.join(', ')}` })
  }
  const standard = typeof destination === 'string' ? process[destination] : undefined
  const stream = typeof destination === 'string' ? fileDestination({ dest: standard?.fd, sync: true }) : destination
  const root = pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // Errors are plain data by the time they get here.
      serializers: { err: (error: unknown) => error },
    },
    pretty ? prettified(stream, standard?.isTTY === true && !process.env.NO_COLOR) : stream,
  )
  return loggerOver(root, {})
}

function prettified(stream: DestinationStream, colorize: boolean): DestinationStream {
  const format = prettyFactory({ colorize, singleLine: true, ignore: 'pid,hostname', translateTime: 'SYS:HH:MM:ss' })
  return { write: (line) => stream.write(format(line)) }
}

// A child is made for each request and delivery, and most never log. So it only remembers its fields.
function loggerOver(root: Logger, ...bound: readonly LogFields[]): ILoggerPort & Adapter {
  function write(level: 'debug' | 'info' | 'warn' | 'error', message: string, fields: LogFields = {}): void {
    if (!root.isLevelEnabled(level)) return
    try {
      const merged = Object.assign({}, ...[...bound, fields].map((part) => redactFields(part)))
      for (const own of ['level', 'time', 'msg']) {
        if (own in merged) merged[`_${own}`] = merged[own]
        delete merged[own]
      }
      root[level](merged, redactText(String(message)))
    } catch {
      // The destination is broken, and there is nowhere left to say so.
    }
  }
  return {
    name: 'pino',
    debug: (message, fields) => write('debug', message, fields),
    info: (message, fields) => write('info', message, fields),
    warn: (message, fields) => write('warn', message, fields),
    error: (message, fields) => write('error', message, fields),
    child: (fields) => loggerOver(root, ...bound, fields),
  }
}
