import { pgliteDatabase } from './index.ts'

const database = await pgliteDatabase({ directory: process.argv[2] })
await database.query({ text: 'create table kept as select 1 as n' })
console.log('written')
process.stdin.resume()
