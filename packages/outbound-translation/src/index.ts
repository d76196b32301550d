export { defineOutboundTranslation } from './define-outbound-translation.ts'
export type * from './slice-definition.ts'
export * from './translation.ts'
