import { defineConfig } from 'vite'

export default defineConfig({
  base: '/_console/',
  logLevel: 'warn',
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    license: { fileName: 'bundled.md' },
    // The plugin serves exactly these names.
    rolldownOptions: {
      onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
      output: { entryFileNames: 'console.js', assetFileNames: 'console[extname]' },
    },
  },
})
