import { checkoutSandbox, readFromDisk } from '#lib/sandbox/disk.ts';
import { COURSE_OPTIONS } from '#lib/sandbox/library.ts';
import { compile } from '#lib/trace/compile/compile.ts';
import { failureOf } from '#lib/trace/failure.ts';
import type { Program } from '#lib/trace/program.ts';

/** A figure may come from thousands of games. */
const MOST_STEPS = 1_000_000_000;

/** Compiles from the checkout, with `files` in place of what is on disk. */
export function compileWith(entry: string, files: Readonly<Record<string, string>> = {}): Program {
  return compile(entry, (path) => files[path] ?? readFromDisk(path), COURSE_OPTIONS);
}

/** The value, as JSON, of an expression in which `file` stands for a file's exports. */
export async function evaluate(path: string, expression: string): Promise<unknown> {
  const entry = 'evaluate.ts';
  const specifier = JSON.stringify(path.startsWith('#') ? path : `./${path}`);
  const text = `import * as file from ${specifier};\nexport const main = () => ${expression};`;
  const program = compileWith(entry, { [entry]: text });
  const sandbox = await checkoutSandbox();
  const outcome = await sandbox.run({ program, maxSteps: MOST_STEPS, task: { input: null } });
  const { error } = outcome;
  const failure = error?.name === 'InputError' ? error.message : failureOf(outcome, 'author');
  if (failure) throw new Error(failure);
  return outcome.returned;
}
