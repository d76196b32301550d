import type { ILoggerPort, LogFields } from '@tessaline/core'
import { describe, expect, test } from 'vitest'
import type { OpenAdapter } from './open-adapter.ts'

export interface LoggerUnderTest {
  /** It must log from `debug` up. */
  readonly logger: ILoggerPort
  /** What it has written so far, oldest first. */
  lines(): readonly { readonly level: string; readonly message: string; readonly fields: LogFields }[]
}

/** What every `ILoggerPort` must do. */
export function loggerContract(title: string, open: OpenAdapter<LoggerUnderTest>): void {
  describe(`logger contract: ${title}`, () => {
    test('writes each level with its message and fields', async () => {
      const { logger, lines } = await open()
      const levels = ['debug', 'info', 'warn', 'error'] as const
      for (const level of levels) logger[level]('100%s\nsure', { order: { id: 7 } })
      expect(lines()).toMatchObject(
        levels.map((level) => ({ level, message: '100%s\nsure', fields: { order: { id: 7 } } })),
      )
    })

    test('a child adds its fields, and leaves its parent alone', async () => {
      const { logger, lines } = await open()
      logger.child({ runId: 'r', step: 1 }).child({ eventId: 'e' }).info('child', { step: 2 })
      logger.info('parent')
      expect(lines()[0]?.fields).toMatchObject({ runId: 'r', eventId: 'e', step: 2 })
      expect(lines()[1]?.fields).not.toHaveProperty('runId')
    })

    test("keeps an error's message and stack", async () => {
      const { logger, lines } = await open()
      logger.error('failed', { err: new Error('out of stock') })
      expect(lines()[0]?.fields.err).toHaveProperty('message', 'out of stock')
      expect(lines()[0]?.fields.err).toHaveProperty('stack', expect.stringContaining('out of stock'))
    })

    test('still writes the line, whatever the fields hold', async () => {
      const { logger, lines } = await open()
      const cycle: Record<string, unknown> = {}
      cycle.self = cycle
      const refusing = {
        get broken(): never {
          throw new Error('unreadable')
        },
      }
      const awkward = [cycle, refusing, { refusing }, { big: 1n, symbol: Symbol('s'), call() {} }, { err: null }]
      for (const fields of awkward) logger.child(fields).info('kept', fields)
      expect(lines().map(({ message }) => message)).toEqual(awkward.map(() => 'kept'))
    })
  })
}
