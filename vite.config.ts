import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { exercises } from '#lib/course/exercises/plugin.ts';
import { exhibits } from '#lib/course/exhibit-plugin.ts';
import { labs } from '#lib/course/labs/plugin.ts';
import { lessons, manifest } from '#lib/course/lesson-plugin.ts';
import { leanBuild } from '#lib/site/lean-build.ts';
import { workerBundles } from '#lib/sandbox/bundle-plugin.ts';
import { offline } from '#lib/site/offline/publish.ts';

export default defineConfig({
  plugins: [
    workerBundles(),
    exhibits(),
    exercises(),
    labs(),
    manifest(),
    lessons(),
    sveltekit(),
    offline(),
  ],
  server: { fs: { allow: ['content'] } },
  // The worker's packages would otherwise be found late, and make the dev server reload the page.
  optimizeDeps: { entries: ['src/lib/editor/worker/main.ts'] },
  worker: { format: 'es', plugins: () => [manifest()] },
  environments: { client: { build: leanBuild } },
});
