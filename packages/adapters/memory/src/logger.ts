import type { Adapter, ILoggerPort, LogFields } from '@tessaline/core'

export interface LogLine {
  readonly level: 'debug' | 'info' | 'warn' | 'error'
  readonly message: string
  /** The line's own fields over those of the child loggers behind it, exactly as they were given. */
  readonly fields: LogFields
}

export interface MemoryLogger extends ILoggerPort, Adapter {
  /** Everything logged here or through a child, oldest first. */
  readonly lines: LogLine[]
}

/** A logger for tests: it keeps every line and prints nothing. */
export function memoryLogger(): MemoryLogger {
  return loggerInto([], {})
}

function loggerInto(lines: LogLine[], bound: LogFields): MemoryLogger {
  const at = (level: LogLine['level']) => (message: string, fields?: LogFields) => {
    lines.push({ level, message, fields: merge(bound, fields) })
  }
  return {
    name: 'memory',
    lines,
    debug: at('debug'),
    info: at('info'),
    warn: at('warn'),
    error: at('error'),
    child: (fields) => loggerInto(lines, merge(bound, fields)),
  }
}

function merge(bound: LogFields, fields: LogFields | undefined): LogFields {
  try {
    return { ...bound, ...fields }
  } catch {
    // A getter threw, and logging must not.
    return bound
  }
}
