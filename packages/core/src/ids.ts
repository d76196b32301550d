import { v7 } from 'uuid'

const ID_BYTES = 16
const pool = new Uint8Array(ID_BYTES * 256)
let used = pool.length
let lastMs = 0
let sequence = 0

// One call to the system's generator costs more than the rest of an id, so it is drawn in bulk.
function randomBytes(): Uint8Array {
  if (used === pool.length) {
    crypto.getRandomValues(pool)
    used = 0
  }
  used += ID_BYTES
  return pool.subarray(used - ID_BYTES, used)
}

/** A time-ordered UUID. Those made by one process sort in the order in which they were made. */
export function newId(): string {
  const now = Date.now()
  if (now > lastMs) {
    lastMs = now
    sequence = Math.floor(Math.random() * 2 ** 30)
  }
  return v7({ msecs: lastMs, seq: sequence++, random: randomBytes() })
}

/** A time-ordered UUID with 74 fresh random bits, so that one id says nothing of the next. */
export function newUnguessableId(): string {
  return v7({ random: randomBytes() })
}
