import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { bundleWorker } from './bundle.ts';
import { nodeSandbox } from './node.ts';
import type { Sandbox } from './sandbox.ts';

/** Where a program's file is in a checkout: `#lib/…`, or a path from the project's root. */
export function diskPath(path: string): string {
  return resolve(path.replace(/^#lib\//, 'src/lib/'));
}

/** The same text however the file was saved, since an exercise's revision is a hash of it. */
export function readFromDisk(path: string): string | undefined {
  const file = diskPath(path);
  return statSync(file, { throwIfNoEntry: false })?.isFile()
    ? readFileSync(file, 'utf8')
        .replace(/^\uFEFF/, '')
        .replace(/\r\n?/g, '\n')
    : undefined;
}

let bundled: Promise<Sandbox> | undefined;

/** The runner for the build and for tests, made from the checkout's own source. */
export function checkoutSandbox(): Promise<Sandbox> {
  const entry = diskPath('#lib/sandbox/worker/node.ts');
  return (bundled ??= bundleWorker(entry).then(({ code }) => nodeSandbox(code)));
}
