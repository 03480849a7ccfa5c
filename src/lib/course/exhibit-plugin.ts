import type { Plugin } from 'vite';
import { type Exhibit, requestOf } from '#lib/debugger/exhibit.ts';
import { layOutChart } from '#lib/diagrams/statechart/layout.ts';
import { checkoutSandbox, diskPath } from '#lib/sandbox/disk.ts';
import { compact } from '#lib/trace/compact.ts';
import { readExhibit, setupFileOf } from './exhibits.ts';

const QUERY = /\?exhibit$/;

/** A machine's definition is known only by running it. Its first steps are enough. */
async function drawChart(exhibit: Exhibit): Promise<Exhibit['drawnChart']> {
  if (!exhibit.program.machine) return undefined;
  const sandbox = await checkoutSandbox();
  const chart = (await sandbox.record(requestOf(exhibit, {}, 5000))).machine?.chart;
  return chart && { chart, layout: layOutChart(chart) };
}

/** `./machine.ts?exhibit` is that program, ready for the debugger. */
export function exhibits(): Plugin {
  return {
    name: 'faceup-exhibits',
    enforce: 'pre',
    load: {
      filter: { id: QUERY },
      async handler(id, options) {
        // Programs run in the browser alone.
        if (options?.ssr) return 'export default null;';
        const entry = id.replace(QUERY, '');
        const exhibit = readExhibit(entry);
        for (const { path } of exhibit.program.modules) this.addWatchFile(diskPath(path));
        const [program, drawnChart] = [compact(exhibit.program), await drawChart(exhibit)];
        const json = JSON.stringify({ ...exhibit, program, drawnChart });
        const setup = setupFileOf(entry);
        return [
          setup ? `import { setup } from ${JSON.stringify(setup)};` : 'const setup = undefined;',
          `import { expand } from '#lib/trace/compact.ts';`,
          `const exhibit = JSON.parse(${JSON.stringify(json)});`,
          'export default { ...exhibit, program: expand(exhibit.program), setup };',
        ].join('\n');
      },
    },
  };
}
