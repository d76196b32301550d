import { DatabaseError, type IDatabasePort, type IOutboxPort, type Message, type Transaction } from '@tessaline/core'
import { type Checkpoint, checkpointStatements } from '../store/checkpoints.ts'

const CONCURRENT_COMMITS = 2
const LARGEST_GROUP = 500

interface Waiting {
  readonly checkpoint: Checkpoint
  readonly messages: readonly Message[]
  resolve(): void
  reject(error: unknown): void
}

/** Commits checkpoints. Those that have no transaction of their own share one, and gather while another commits. */
export class Committer {
  readonly #database: IDatabasePort
  readonly #outbox: IOutboxPort
  readonly #waiting: Waiting[] = []
  #commits = 0
  #isScheduled = false

  constructor(database: IDatabasePort, outbox: IOutboxPort) {
    this.#database = database
    this.#outbox = outbox
  }

  commit(checkpoint: Checkpoint, messages: readonly Message[], transaction?: Transaction): Promise<void> {
    if (transaction) return this.#send(transaction, [checkpoint], messages)
    return new Promise((resolve, reject) => {
      this.#waiting.push({ checkpoint, messages, resolve, reject })
      this.#schedule()
    })
  }

  async #send(transaction: Transaction, checkpoints: readonly Checkpoint[], messages: readonly Message[]) {
    const statements = checkpointStatements(checkpoints)
    const events = messages.length > 0 ? this.#outbox.append(messages) : undefined
    const results = await transaction.commit(events ? [...statements, ...events.statements] : statements)
    events?.committed(results.slice(statements.length))
  }

  #schedule(): void {
    if (this.#isScheduled || this.#commits >= CONCURRENT_COMMITS || this.#waiting.length === 0) return
    this.#isScheduled = true
    setImmediate(async () => {
      this.#isScheduled = false
      this.#commits++
      await this.#sendGroup(this.#waiting.splice(0, LARGEST_GROUP))
      this.#commits--
      this.#schedule()
    })
  }

  async #sendGroup(group: readonly Waiting[]): Promise<void> {
    try {
      const checkpoints = group.map((each) => each.checkpoint)
      await this.#send(
        this.#database.begin(),
        checkpoints,
        group.flatMap((each) => each.messages),
      )
      for (const { resolve } of group) resolve()
    } catch (error) {
      if (group.length === 1 || (error instanceof DatabaseError && error.isDisconnect)) {
        for (const { reject } of group) reject(error)
        return
      }
      // One run's failure must not fail its neighbours.
      const half = group.length >> 1
      await Promise.all([this.#sendGroup(group.slice(0, half)), this.#sendGroup(group.slice(half))])
    }
  }
}
