import { resolve } from 'node:path';
import { defineConfig } from 'rolldown';

// Node 20 cannot run TypeScript, so the benchmark is bundled. Packages stay where they are.
export default defineConfig({
  input: ['./bench/main.ts', './bench/thread.ts', './bench/effectful-thread.ts'],
  platform: 'node',
  external: /^(?!virtual:)[@a-z]/,
  resolve: { alias: { 'virtual:course/views': resolve('bench/views.ts') } },
  output: {
    dir: 'node_modules/.cache/bench',
    cleanDir: true,
    entryFileNames: '[name].mjs',
    chunkFileNames: '[name].mjs',
  },
});
