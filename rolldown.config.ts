import { defineConfig } from 'rolldown';
import manifest from './package.json' with { type: 'json' };

// Bundles the `faceup` command. Its dependencies are installed beside it.
export default defineConfig({
  input: { faceup: 'src/cli/main.ts' },
  platform: 'node',
  external: Object.keys(manifest.dependencies),
  output: { dir: 'dist', cleanDir: true },
});
