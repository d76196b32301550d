// Installs the workspace and builds what the Turborepo filters select. It needs only Node and npm.
import { spawnSync } from 'node:child_process'

const PNPM = 'npx --yes --prefer-offline pnpm@10.34.11'

function run(command) {
  const { status } = spawnSync(command, {
    shell: true,
    cwd: new URL('..', import.meta.url),
    // Standard output is left to whoever asked for the build, such as `npm pack --json`.
    stdio: ['ignore', 2, 2],
    // When this runs inside `npm install -g` or `npm pack --dry-run`, those settings must not reach npx.
    env: { ...process.env, npm_config_global: 'false', npm_config_dry_run: 'false', TURBO_TELEMETRY_DISABLED: '1' },
  })
  if (status !== 0) process.exit(status ?? 1)
}

const filters = process.argv.slice(2).map((filter) => `"--filter=${filter}"`)
run(`${PNPM} install --frozen-lockfile --ignore-scripts --prod=false --config.confirm-modules-purge=false`)
run(`${PNPM} exec turbo run build --skip-infer --output-logs=errors-only ${filters.join(' ')}`)
