import { basename, dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { bundleWorker } from './bundle.ts';

const QUERY = /\?(light-)?bundle(-url)?$/;

/**
 * `./worker.ts?bundle` is that worker's whole script as text, and `?bundle-url` is where to fetch it.
 * `?light-bundle-url` is the same without xstate and the code that drives machines.
 */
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
        const isLight = id.includes('?light-');
        const beside = (name: string): string => join(dirname(entry), name);
        const { code, files } = await bundleWorker(
          entry,
          isLight
            ? {
                xstate: beside('no-xstate.ts'),
                [beside('../../trace/record/driver.ts')]: beside('no-driver.ts'),
              }
            : {},
        );
        for (const file of files) this.addWatchFile(file);
        const text = JSON.stringify(code);
        if (!wantsUrl) return `export default ${text};`;
        if (isServing) return `export default URL.createObjectURL(new Blob([${text}]));`;
        const name = `${basename(entry, '.ts')}${isLight ? '-light' : ''}-worker.js`;
        const asset = this.emitFile({ type: 'asset', name, source: code });
        return `export default import.meta.ROLLUP_FILE_URL_${asset};`;
      },
    },
  };
}
