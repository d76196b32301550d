import { defineConfig } from 'vitest/config'

// Tests import the packages' sources, so they need no build and never see a stale one.
const conditions = ['@tessaline/source', 'node']

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ['{packages,tools}/**/*.test.{ts,tsx}', 'apps/shop/**/*.test.{ts,tsx}'],
    exclude: ['**/node_modules/**', '**/dist/**', '**/templates/**'],
    globalSetup: ['tools/dev-servers/src/global-setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
  },
})
