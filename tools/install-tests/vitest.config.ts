import { defineConfig } from 'vitest/config'

// The files end in .slow.ts, so that `npm test` leaves them out.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['src/*.slow.ts'],
    globalSetup: ['../dev-servers/src/global-setup.ts', 'src/pack.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    fileParallelism: false,
    reporters: ['verbose'],
  },
})
