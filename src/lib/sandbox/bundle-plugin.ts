import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { bundleWorker } from './bundle.ts';

const QUERY = /\?bundle(-url)?$/;

/** `./worker.ts?bundle` is that worker's whole script as text; `?bundle-url` is where to fetch it. */
export function workerBundles(): Plugin {
  let isServing = false;
  return {
    name: 'faceup-worker-bundles',
    enforce: 'pre',
    configResolved: ({ command }) => void (isServing = command === 'serve'),
    load: {
      filter: { id: QUERY },
      async handler(id, options) {
        const wantsUrl = id.endsWith('-url');
        if (wantsUrl && options?.ssr) return 'export default "";';
        const entry = id.replace(QUERY, '');
        const { code, files } = await bundleWorker(entry);
        for (const file of files) this.addWatchFile(file);
        const text = JSON.stringify(code);
        if (!wantsUrl) return `export default ${text};`;
        if (isServing) return `export default URL.createObjectURL(new Blob([${text}]));`;
        const name = `${basename(entry, '.ts')}-worker.js`;
        const asset = this.emitFile({ type: 'asset', name, source: code });
        return `export default import.meta.ROLLUP_FILE_URL_${asset};`;
      },
    },
  };
}
