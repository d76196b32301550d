import type { NotificationListener } from '../ports/database.ts'

/** The listeners of one database adapter, by channel. */
export class Listeners {
  readonly #byChannel = new Map<string, Set<NotificationListener>>()

  add(channel: string, listener: NotificationListener): () => void {
    const listeners = this.#byChannel.get(channel) ?? new Set()
    const entry: NotificationListener = (payload) => listener(payload)
    this.#byChannel.set(channel, listeners.add(entry))
    return () => void listeners.delete(entry)
  }

  tell(channel: string, payload: string | null): void {
    for (const listener of this.#byChannel.get(channel) ?? []) listener(payload)
  }

  tellAllMissed(): void {
    for (const channel of this.#byChannel.keys()) this.tell(channel, null)
  }
}
