import type { Files } from '#lib/editor/prepared.ts';
import type { Suite } from '#lib/notebook/harness/runner.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { surrounded } from '#lib/trace/module-code.ts';
import { fileName, MARK, type Module, type Program } from '#lib/trace/program.ts';
import { beside, type Exercise } from './exercise.ts';

/** Compiles `files`, laid over the course's library. Rejects with a `CompileError`. */
export type Compile = (entry: string, files: Files, signal?: AbortSignal) => Promise<Program>;

export type Linkable = Pick<
  Exercise,
  'answerPath' | 'testsPath' | 'modules' | 'play' | 'keepsState'
> &
  Pick<Suite, 'loadSteps'>;

export const RUNNER = '#lib/notebook/harness/runner.ts';
const ENTRY = 'run-tests.js';
const TEST_FILE = /\/(private-|all-)?tests\.ts$/;

/** Wraps a module as the runner's `Evaluate`, so that each case can load it anew. */
function reloadable(module: Module): Module {
  const resolve = `(name) => fresh(${JSON.stringify(module.imports)}[name]) ?? require(name)`;
  const opening = 'exports.evaluate = (exports, fresh) => (function (require) {\n';
  return surrounded(module, opening, `\n})(${resolve});`);
}

function entryFor(
  paths: readonly string[],
  { answerPath, testsPath, keepsState, loadSteps, modules }: Linkable,
): Module {
  // A kit says what the tests rely on, which the runner locks before the answer loads.
  const kits = modules.map(({ path }) => path).filter((path) => path.startsWith('#lib/kit/'));
  const code = `"use strict";
    ${JSON.stringify(kits)}.forEach((kit) => require(kit));
    const { Runner } = require('${RUNNER}');
    const modules = new Map(${JSON.stringify(paths)}.map((path) => [path, require(path).evaluate]));
    const runner = new Runner({ hooks: ${MARK}, modules, ...${JSON.stringify({ answerPath, testsPath, keepsState, loadSteps })} });
    exports.main = (indexes, emit) => runner.main(indexes, emit);`;
  const imports = Object.fromEntries([RUNNER, ...kits, ...paths].map((path) => [path, path]));
  return { path: ENTRY, code, imports, awaits: false };
}

function refuseShortcuts({ imports, awaits }: Module, exercise: Linkable): void {
  if (awaits) throw new CompileError('An answer cannot use `await` outside a function.');
  const isAllowed = (path: string): boolean => {
    if (path === exercise.play?.replaces || TEST_FILE.test(path)) return false;
    if (path.startsWith('content/')) return exercise.modules.some((known) => known.path === path);
    return !/^#lib\/notebook\/|\btests\b/.test(path);
  };
  const refused = Object.values(imports).find((path) => !isAllowed(path));
  if (refused) throw new CompileError(`This answer may not import ${fileName(refused)}.`);
}

/** Stands in for the modules that the build compiled, while an answer is. */
export function blanksFor({ modules }: Pick<Linkable, 'modules'>): Files {
  return Object.fromEntries(modules.map(({ path }) => [path, '']));
}

/** Joins a compiled answer to the tests. Each case loads the modules in `isLocal` anew. */
export function withTests(
  program: Program,
  linkable: Linkable,
  isLocal: (path: string) => boolean,
): Program {
  const blanks = blanksFor(linkable);
  const all = [...linkable.modules, ...program.modules.filter(({ path }) => !(path in blanks))];
  const localPaths = all.map(({ path }) => path).filter(isLocal);
  const modules = all.map((module) => (isLocal(module.path) ? reloadable(module) : module));
  modules.push(entryFor(localPaths, linkable));
  return { ...program, entry: ENTRY, modules, machine: null, makesPromises: true };
}

/** Compiles the answer alone, and joins it to the tests that the build compiled. */
export async function joinTests(
  exercise: Linkable,
  code: string,
  compile: Compile,
  signal?: AbortSignal,
): Promise<Program> {
  const { answerPath } = exercise;
  const program = await compile(answerPath, { ...blanksFor(exercise), [answerPath]: code }, signal);
  refuseShortcuts(program.modules[0], exercise);
  return withTests(program, exercise, (path) => path.startsWith(beside(answerPath, '')));
}
