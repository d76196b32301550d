#!/usr/bin/env node
import { main } from './main.ts'

process.setSourceMapsEnabled(true)
for (const stream of [process.stdout, process.stderr]) {
  // A reader such as `head` may leave early.
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error
  })
}

const code = await main(process.argv.slice(2))
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))))
// The app's own files may have left timers or sockets open.
process.exit(code)
