/** What has been opened so far. It is closed newest first, whether the work ends well or not. */
export class Cleanups {
  readonly #pending: (() => unknown)[] = []

  add(cleanup: () => unknown): void {
    this.#pending.push(cleanup)
  }

  /** Runs every cleanup, then throws the first failure. */
  async run(): Promise<void> {
    const failures: unknown[] = []
    for (const cleanup of this.#pending.splice(0).reverse()) {
      try {
        await cleanup()
      } catch (error) {
        failures.push(error)
      }
    }
    if (failures.length > 0) throw failures[0]
  }

  /** A failure of `work` matters more than any that follows from it. */
  async after<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = await work().catch(async (error) => {
      await this.run().catch(() => {})
      throw error
    })
    await this.run()
    return result
  }
}
