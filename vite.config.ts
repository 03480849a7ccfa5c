import { realpathSync } from 'node:fs';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import ownPackage from '#package.json' with { type: 'json' };
import { secretImports } from '#lib/course/assignments/secrets.ts';
import { exercises } from '#lib/course/exercises/plugin.ts';
import { exhibits } from '#lib/course/exhibit-plugin.ts';
import { labs } from '#lib/course/labs/plugin.ts';
import { lessons, manifest } from '#lib/course/lesson-plugin.ts';
import { projects } from '#lib/course/projects/plugin.ts';
import { leanBuild } from '#lib/site/lean-build.ts';
import { workerBundles } from '#lib/sandbox/bundle-plugin.ts';
import { offline } from '#lib/site/offline/publish.ts';

const QUIET = { checks: { pluginTimings: false } };
const { dependencies } = ownPackage;
const installedAt = (name: string): string =>
  realpathSync(`node_modules/${name}`).replace(/(.*node_modules).*/, '$1');

export default defineConfig({
  plugins: [
    secretImports(),
    workerBundles(),
    exhibits(),
    exercises(),
    projects(),
    labs(),
    manifest(),
    lessons(),
    sveltekit(),
    offline(process.env.FACEUP_OUT),
  ],
  // In a course's workspace each package is a link, and is served from where that leads.
  server: { fs: { allow: ['content', ...Object.keys(dependencies).map(installedAt)] } },
  resolve: { dedupe: ['svelte', 'xstate'] },
  // The largest script is the compiler, which comes only at the first edit.
  build: { chunkSizeWarningLimit: 10_000, rolldownOptions: QUIET },
  // The worker's packages would otherwise be found late, and make the dev server reload the page.
  optimizeDeps: { entries: ['src/lib/editor/worker/main.ts'] },
  worker: { format: 'es', plugins: () => [manifest()], rolldownOptions: QUIET },
  environments: { client: { build: leanBuild }, ssr: { build: { sourcemap: true } } },
});
