import { diffWordsWithSpace } from 'diff';
import type { Plugin } from 'vite';
import { type Exhibit, requestOf } from '#lib/debugger/exhibit.ts';
import { layOutForPanes } from '#lib/diagrams/statechart/layout.ts';
import type { Prepared } from '#lib/editor/prepared.ts';
import { checkoutSandbox, diskPath } from '#lib/sandbox/disk.ts';
import { compact, compactParts } from '#lib/trace/compact.ts';
import { compileParts } from '#lib/trace/compile/compile.ts';
import { refuseSecrets } from './assignments/secrets.ts';
import { programPath, readExhibit, setupFileOf } from './exhibits.ts';

const QUERY = /\?exhibit(-classes|-parts)?$/;

/** A machine's definition is known only by running it. Its first steps are enough. */
async function drawChart(exhibit: Exhibit): Promise<Exhibit['drawnChart']> {
  if (!exhibit.program.machine) return undefined;
  const sandbox = await checkoutSandbox();
  const chart = (await sandbox.record(requestOf(exhibit, {}, 5000))).machine?.chart;
  return chart && { chart, layouts: layOutForPanes(chart) };
}

const parsed = (value: unknown): string => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;

async function exhibitModule(entry: string, exhibit: Exhibit & Prepared): Promise<string> {
  const { program, classes, ...rest } = exhibit;
  const setup = setupFileOf(entry);
  const data = { ...rest, program: compact(program), drawnChart: await drawChart(exhibit) };
  const fetcher = (piece: string): string =>
    `async () => (await import(${JSON.stringify(`${entry}?exhibit-${piece}`)})).default`;
  return [
    "import { expand, expandParts } from '#lib/trace/compact.ts';",
    setup ? `import { setup } from ${JSON.stringify(setup)};` : 'const setup = undefined;',
    `const data = ${parsed(data)};`,
    `const classes = ${classes.boxes.length > 0 ? fetcher('classes') : parsed(classes)};`,
    'const program = expand(data.program);',
    `const parted = { of: program, load: async () => expandParts(program, await (${fetcher('parts')})()) };`,
    'export default { ...data, program, classes, parted, setup };',
  ].join('\n');
}

/** `./machine.ts?exhibit` is that program, ready for the debugger. Its class diagram and parts come apart. */
export function exhibits(): Plugin {
  const latest = new Map<string, Exhibit & Prepared>();
  return {
    name: 'faceup-exhibits',
    enforce: 'pre',
    load: {
      filter: { id: QUERY },
      async handler(id, options) {
        // Programs run in the browser alone.
        if (options?.ssr) return 'export default null;';
        const entry = id.replace(QUERY, '');
        const [, piece] = QUERY.exec(id)!;
        const exhibit = (piece && latest.get(entry)) || readExhibit(entry);
        latest.set(entry, exhibit);
        const paths = exhibit.program.modules.map(({ path }) => path);
        for (const path of paths) this.addWatchFile(diskPath(path));
        refuseSecrets(programPath(entry), paths);
        if (!piece) return exhibitModule(entry, exhibit);
        const value =
          piece === '-classes'
            ? exhibit.classes
            : compactParts(exhibit.program, compileParts(exhibit.program), diffWordsWithSpace);
        return `export default ${parsed(value)};`;
      },
    },
  };
}
