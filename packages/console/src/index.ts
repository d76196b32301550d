export { type ConsoleApp, consolePlugin } from './plugin.ts'
