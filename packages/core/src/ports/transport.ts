import type { Adapter } from './adapter.ts'

export interface IEventTransportPort extends Adapter {}
