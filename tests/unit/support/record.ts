import { checkoutSandbox, readFromDisk } from '#lib/sandbox/disk.ts';
import { COURSE_OPTIONS } from '#lib/sandbox/library.ts';
import { compile } from '#lib/trace/compile/compile.ts';
import { LIMITS } from '#lib/trace/limits.ts';

export const sandbox = await checkoutSandbox();

/** A request for one file's text, or for `{ path: text }` whose first file is the entry. */
export function requestFor(source, options = {}) {
  const files = typeof source === 'string' ? { 'main.ts': source } : source;
  const read = (path) => files[path] ?? readFromDisk(path);
  const program = compile(Object.keys(files)[0], read, COURSE_OPTIONS);
  return { program, maxSteps: LIMITS.pageSteps, ...options };
}

export function record(source, options = {}) {
  return sandbox.record(requestFor(source, options));
}

/** `values` are as in the address: `{ hands: '2C / 3C' }`. `edits` replace files of the game. */
export async function gameRequest(game, seed, values = {}, edits = {}) {
  const { setup } = await import(`../../../src/lib/games/${game}/setup.ts`);
  const entry = `#lib/games/${game}/machine.ts`;
  return requestFor(
    { [entry]: readFromDisk(entry), ...edits },
    { start: setup.start(seed, values) },
  );
}

export async function recordGame(game, seed, values = {}, edits = {}) {
  return sandbox.record(await gameRequest(game, seed, values, edits));
}
