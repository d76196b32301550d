import type { EngineMigrations } from '@tessaline/core'

export const sqlAdapterMigrations: EngineMigrations = {
  engine: 'sql-adapter',
  steps: [
    {
      version: 1,
      name: 'cache',
      sql: `
        create table tessaline.cache (
          key bytea primary key,
          value bytea not null,
          expires_at timestamptz not null
        );
        create index on tessaline.cache (expires_at);`,
    },
  ],
}
