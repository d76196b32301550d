export { type PinoOptions, pinoLogger } from './logger.ts'
