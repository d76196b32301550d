import { defineConfig } from '@tessaline/app'

export default defineConfig({
  contexts: {
    web: { public: true, actor: 'reader' },
    branch: {
      resolveAuth: (claims) => claims && { id: String(claims.sub), type: 'branch', floor: Number(claims.floor) },
    },
  },
  capabilities: { shelfFor: (title: string) => title.charAt(0) },
  settings: { events: { leaseMs: 1000, pollMs: 200 } },
})
