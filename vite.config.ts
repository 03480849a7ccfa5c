import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { exercises } from '#lib/course/exercises/plugin.ts';
import { exhibits } from '#lib/course/exhibit-plugin.ts';
import { labs } from '#lib/course/labs/plugin.ts';
import { lessons } from '#lib/course/lesson-plugin.ts';
import { leanBuild } from '#lib/site/lean-build.ts';
import { workerBundles } from '#lib/sandbox/bundle-plugin.ts';
import { offline } from '#lib/site/offline/publish.ts';

const UNIT_TESTS = 'tests/unit/**/*.test.ts';
const MOCKING_TESTS =
  'tests/unit/{editor/draft,editor/compiler,exercises/draft,exercises/mine,progress/draft,progress/shelf}.test.ts';

export default defineConfig({
  plugins: [workerBundles(), exhibits(), exercises(), labs(), lessons(), sveltekit(), offline()],
  server: { fs: { allow: ['content'] } },
  // The worker's packages would otherwise be found late, and make the dev server reload the page.
  optimizeDeps: { entries: ['src/lib/editor/worker/main.ts'] },
  worker: { format: 'es' },
  environments: { client: { build: leanBuild } },
  test: {
    maxWorkers: '100%',
    // Loading TypeScript afresh for each file would take as long as the tests.
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: [UNIT_TESTS], exclude: [MOCKING_TESTS], isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: [MOCKING_TESTS] } },
    ],
    // A guard against hangs, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
