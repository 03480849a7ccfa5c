import { AsyncLocalStorage } from 'node:async_hooks';
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { readText, whyInexact } from '#lib/text/decode.ts';
import { Mistake } from '#lib/text/mistake.ts';
import { bundleWorker } from './bundle.ts';
import { nodeSandbox } from './node.ts';
import type { Sandbox } from './sandbox.ts';

/** Where a program's file is in a checkout: `#lib/…`, or a path from the project's root. */
export function diskPath(path: string): string {
  return resolve(path.replace(/^#lib\//, 'src/lib/'));
}

const reading = new AsyncLocalStorage<Set<string>>();

/** Does some work, and lists the files that it read or looked for. */
export async function readsOf<T>(
  work: () => T | Promise<T>,
): Promise<{ value: T; paths: string[] }> {
  const paths = new Set<string>();
  const value = await reading.run(paths, work);
  noteReads(paths);
  return { value, paths: [...paths] };
}

/** For work that was done before, and whose result is used again. */
export function noteReads(paths: Iterable<string>): void {
  for (const path of paths) reading.getStore()?.add(path);
}

/** The same text however the file was saved, since an exercise's revision is a hash of it. */
export function readFromDisk(path: string): string | undefined {
  noteReads([path]);
  const file = diskPath(path);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const read = readText(readFileSync(file));
  if (read.isExact) return read.text.replace(/\r\n?/g, '\n');
  throw new Mistake(path, 1, `This file ${whyInexact(read)} Save it as UTF-8.`);
}

let bundled: Promise<Sandbox> | undefined;

/** The runner for the build and for tests, made from the checkout's own source. */
export function checkoutSandbox(): Promise<Sandbox> {
  const entry = diskPath('#lib/sandbox/worker/node.ts');
  return (bundled ??= bundleWorker(entry).then(({ code }) => nodeSandbox(code)));
}
