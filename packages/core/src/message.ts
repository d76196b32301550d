export interface Actor {
  readonly id: string
  readonly type: string
}

export interface MessageMetadata {
  readonly id: string
  /** Milliseconds since the epoch. */
  readonly timestamp: number
  /** The entity that the name's prefix names, else the emitting module or command. */
  readonly source: string
  readonly sourceId?: string | undefined
  /** On automatic events, the row's foreign keys. */
  readonly keys?: Readonly<Record<string, string | null>> | undefined
  readonly actor?: Actor | undefined
  readonly runId?: string | undefined
  /** The event whose handling led to this one. */
  readonly causationId?: string | undefined
  /** How many events lie behind this one in its chain of causes. */
  readonly depth?: number | undefined
  readonly traceparent?: string | undefined
}

export interface Message<Data = unknown> {
  readonly eventName: string
  readonly data: Data
  readonly metadata: MessageMetadata
}
