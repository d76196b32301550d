'use client'

export { TessalineProvider, type TessalineProviderProps, useClient } from './provider.ts'
export { type UseCommandOptions, type UseCommandResult, useCommand } from './use-command.ts'
export { type UseGraphQueryOptions, type UseGraphQueryResult, useGraphQuery } from './use-graph-query.ts'
export { type UseReadOptions, useQuery } from './use-query.ts'
