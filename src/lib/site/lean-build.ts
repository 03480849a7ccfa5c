import type { BuildEnvironmentOptions } from 'vite';

/** Any of these paths, however the system separates folders. */
const anyOf = (...paths: string[]): RegExp =>
  new RegExp(
    `(${paths
      .join('|')
      .replace(/[+[\].]/g, '\\$&')
      .replaceAll('/', '[\\\\/]')})$`,
  );

const EVERY_LESSON = anyOf(
  'kit/src/runtime/client/client.js',
  'routes/+layout.svelte',
  'routes/+error.svelte',
  'routes/lessons/[slug]/+page.svelte',
  'notebook/prose/Island.svelte',
  'debugger/LazyDebugger.svelte',
);
const EVERY_DEBUGGER = anyOf('debugger/Debugger.svelte', 'trace/compact.ts');

/** What keeps a lesson under 200 kB of script. `tests/browser/pages.spec.ts` holds it there. */
export const leanBuild: BuildEnvironmentOptions = {
  // SvelteKit would copy the server's setting, whose maps place an author's mistakes.
  sourcemap: false,
  // The lists of scripts to fetch ahead are all hashes, which do not compress.
  modulePreload: { resolveDependencies: () => [] },
  rolldownOptions: {
    // Scripts that load together compress better as one. A group takes all that it imports.
    output: {
      codeSplitting: {
        groups: [
          { name: 'site', test: EVERY_LESSON },
          { name: 'debugger', test: EVERY_DEBUGGER },
          { name: 'objects', test: anyOf('debugger/panes/ObjectsPane.svelte') },
        ],
      },
    },
    // Svelte's index would otherwise give each page every feature that any page uses.
    treeshake: {
      moduleSideEffects: [{ test: /svelte.src.internal.client/, sideEffects: false }],
    },
  },
};
