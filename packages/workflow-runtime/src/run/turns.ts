import { DatabaseError, type IClockPort } from '@tessaline/core'
import type { Settings } from '../settings.ts'

/** PostgreSQL takes a second to notice each deadlock, so a command that has met one takes turns for a while. */
const AFTER_DEADLOCK_MS = 3000
/** Most conflicts are chance, and cure themselves on a second try. */
const CONFLICTS_BEFORE_QUEUEING = 2
/** Only a row that is really hot makes so many in a row, and only that is worth holding up new transactions for. */
const CONFLICTS_BEFORE_HOLDING_OTHERS = 4
const SUCCESSES_AT_FIRST = 20

class Semaphore {
  #free: number
  readonly #waiting: (() => void)[] = []

  constructor(permits: number) {
    this.#free = permits
  }

  acquire(isUrgent: boolean): Promise<void> | undefined {
    if (this.#free > 0) return void this.#free--
    return new Promise((resolve) => (isUrgent ? this.#waiting.unshift(resolve) : this.#waiting.push(resolve)))
  }

  release(): void {
    const next = this.#waiting.shift()
    if (next) next()
    else this.#free++
  }
}

/** What this process has learnt of one command. It decides how fast the command runs, and never what it does. */
export interface Habits {
  /** Whether it reads rows that it does not lock. One that does not is as safe without SERIALIZABLE. */
  reads: boolean | undefined
  /** Whether it goes on after a step has failed, which takes a savepoint around each step. */
  catches: boolean
  /** How often it must yet succeed before its creates are answered ahead. */
  successesOwed: number
  contendedUntil: number
  /** Its transactions that keep meeting conflicts. New ones queue behind them. */
  retrying: number
  readonly slots: Semaphore
}

export interface Turn {
  readonly isAlone: boolean
  end(): void
}

/** Decides when a transaction may begin. Under contention they go one at a time, so none is starved. */
export class Turns {
  readonly #settings: Settings
  readonly #clock: IClockPort
  readonly #habits = new Map<string, Habits>()
  /** Shared by all commands, since different ones may be after the same rows. */
  readonly #contended = new Semaphore(1)

  constructor(settings: Settings, clock: IClockPort) {
    this.#settings = settings
    this.#clock = clock
  }

  habitsOf(command: string): Habits {
    let habits = this.#habits.get(command)
    if (!habits) {
      const slots = new Semaphore(this.#settings.transactionsPerCommand)
      habits = {
        reads: undefined,
        catches: false,
        successesOwed: SUCCESSES_AT_FIRST,
        contendedUntil: 0,
        retrying: 0,
        slots,
      }
      this.#habits.set(command, habits)
    }
    return habits
  }

  deadlocked(habits: Habits): void {
    habits.contendedUntil = this.#clock.now() + AFTER_DEADLOCK_MS
  }

  /** Whether a transaction that began before its command met a deadlock should give way, before it meets another. */
  shouldYield(habits: Habits, turn: Turn): boolean {
    return !turn.isAlone && habits.contendedUntil > 0 && this.#clock.now() < habits.contendedUntil
  }

  async take(habits: Habits, conflicts: number): Promise<Turn> {
    const asked = this.#clock.now()
    const retrying = conflicts >= CONFLICTS_BEFORE_HOLDING_OTHERS ? 1 : 0
    habits.retrying += retrying
    await habits.slots.acquire(conflicts > 0)
    const isAlone =
      conflicts >= CONFLICTS_BEFORE_QUEUEING || habits.retrying > 0 || this.#clock.now() < habits.contendedUntil
    if (isAlone) await this.#contended.acquire(false)
    const end = (): void => {
      habits.retrying -= retrying
      if (isAlone) this.#contended.release()
      habits.slots.release()
    }
    if (this.#clock.now() - asked <= this.#settings.conflictBudgetMs) return { isAlone, end }
    end()
    // To everything above, this is a connection that could not be had.
    throw new DatabaseError(new Error('Too many calls of this command are waiting for the database'))
  }
}
