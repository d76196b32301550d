/** An `Error` goes under the key `err`. */
export type LogFields = Readonly<Record<string, unknown>>

/** Logging never throws, whatever the fields hold. */
export interface ILoggerPort {
  debug(message: string, fields?: LogFields): void
  info(message: string, fields?: LogFields): void
  warn(message: string, fields?: LogFields): void
  error(message: string, fields?: LogFields): void
  /** A logger that adds these fields to every line. */
  child(fields: LogFields): ILoggerPort
}
