import { defineConfig, type Plugin } from 'rolldown';
import manifest from './package.json' with { type: 'json' };
import { workerBundles } from './src/lib/sandbox/bundle-plugin.ts';

// Bundles the `faceup` command, and the process that it traces programs in.
// Their dependencies are installed beside them.
export default defineConfig({
  input: { faceup: 'src/cli/main.ts', runner: 'src/lib/sandbox/worker/process.ts' },
  platform: 'node',
  external: Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
  plugins: [workerBundles() as Plugin],
  output: { dir: 'dist', cleanDir: true },
});
