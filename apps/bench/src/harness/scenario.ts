export interface Servers {
  /** A fresh database for this side, or the scenario's data set. */
  readonly databaseUrl: string
  /** An empty Redis, where the scenario asks for one. */
  readonly redisUrl: string
  /** How long a timed round should last. */
  readonly seconds: number
}

export interface Contestant {
  /** Does the work once, and gives its figure in the scenario's unit. The first round is the warm-up. */
  round(): Promise<number>
  /** What shows the work that was done, as JSON. It is taken after the last round, and must equal the other side's. */
  evidence(): Promise<unknown>
  close(): Promise<void>
}

/** Runs in a process of its own, so it imports its libraries itself, with `await import`. */
export type Side = (servers: Servers) => Promise<Contestant>

/** Loaded once for a whole run, and read by both sides. */
export interface DataSet {
  load(databaseUrl: string): Promise<void>
}

export interface Scenario {
  readonly key: string
  readonly work: string
  /** For `ms`, less is better. The default is `per s`. */
  readonly unit?: 'per s' | 'ms'
  /** The ratio aimed at. A scenario with none is only reported. */
  readonly target?: number
  readonly peerName: string
  /** The oldest major version of Node that the peer runs on. */
  readonly peerNeedsNode?: number
  readonly needsRedis?: boolean
  readonly dataSet?: DataSet
  readonly ours: Side
  readonly peer: Side
}
