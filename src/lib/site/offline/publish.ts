import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Plugin } from 'vite';
import { bundleWorker } from '#lib/sandbox/bundle.ts';
import { type Release, RELEASE_FILE, VERSION, WORKER_FILE } from './release.ts';

const WORKER = 'src/lib/site/offline/worker.ts';
const HIDDEN = /(^|\/)\./;

/** Lists a built site's files, and writes the service worker that keeps just those. */
export async function publish(folder: string): Promise<void> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => !HIDDEN.test(name) && name !== RELEASE_FILE && name !== WORKER_FILE)
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => {
      const bytes = readFileSync(join(folder, name));
      const hash = createHash('sha256').update(bytes).digest('base64');
      return { path: name.replace(/(?<=^|\/)index\.html$/, ''), size: bytes.length, hash };
    });
  const id = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 12);
  const json = JSON.stringify({ version: VERSION, id, files } satisfies Release);
  const { code } = await bundleWorker(WORKER);
  writeFileSync(join(folder, RELEASE_FILE), json);
  // A browser learns of a release by seeing this file change.
  writeFileSync(join(folder, WORKER_FILE), `const RELEASE = ${json};\n${code}`);
}

/** Runs after SvelteKit's adapter, which writes the site as the server's bundle closes. */
export function offline(folder = 'build'): Plugin {
  // A failed client build or prerender still closes the bundle, and passes it no error.
  let isWritten = false;
  return {
    name: 'faceup-offline',
    apply: (_, { command }) => command === 'build',
    applyToEnvironment: ({ name }) => name === 'ssr',
    writeBundle: { order: 'post', sequential: true, handler: () => void (isWritten = true) },
    closeBundle: {
      order: 'post',
      sequential: true,
      handler: () => (isWritten ? publish(folder) : undefined),
    },
  };
}
