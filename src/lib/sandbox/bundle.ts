import { rolldown } from 'rolldown';

export interface Bundle {
  readonly code: string;
  readonly files: readonly string[];
}

/** A worker and all that it imports as one classic script, since a sandboxed worker can load nothing. */
export async function bundleWorker(
  entry: string,
  alias: Record<string, string> = {},
): Promise<Bundle> {
  const build = await rolldown({
    input: entry,
    external: /^node:/,
    resolve: { alias },
    platform: 'browser',
    logLevel: 'silent',
  });
  const { output } = await build.generate({
    format: 'cjs',
    strict: true,
    // Panes show the names of xstate's classes.
    minify: {
      compress: { keepNames: { class: true, function: false } },
      mangle: { keepNames: { class: true, function: false } },
    },
  });
  const files = await build.watchFiles;
  await build.close();
  return { code: `(() => {${output[0].code}\n})();\n`, files };
}
