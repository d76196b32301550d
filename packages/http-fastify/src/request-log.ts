import type { ILoggerPort, LogFields } from '@tessaline/core'

/** Adds the request's id to every line. Most requests log nothing, so the child logger is made on first use. */
export class RequestLog implements ILoggerPort {
  readonly #parent: ILoggerPort
  readonly #requestId: string
  #made: ILoggerPort | undefined

  constructor(parent: ILoggerPort, requestId: string) {
    this.#parent = parent
    this.#requestId = requestId
  }

  get #log(): ILoggerPort {
    this.#made ??= this.#parent.child({ requestId: this.#requestId })
    return this.#made
  }

  // Properties, not methods, so that a handler can take them off the logger.
  readonly debug = (message: string, fields?: LogFields): void => this.#log.debug(message, fields)
  readonly info = (message: string, fields?: LogFields): void => this.#log.info(message, fields)
  readonly warn = (message: string, fields?: LogFields): void => this.#log.warn(message, fields)
  readonly error = (message: string, fields?: LogFields): void => this.#log.error(message, fields)
  readonly child = (fields: LogFields): ILoggerPort => this.#parent.child({ requestId: this.#requestId, ...fields })
}
