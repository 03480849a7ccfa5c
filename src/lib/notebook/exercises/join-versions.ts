import type { PickedTest } from '#lib/notebook/harness/version-runner.ts';
import type { Borders } from '#lib/notebook/harness/whereabouts.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { surrounded } from '#lib/trace/module-code.ts';
import { fileName, MARK, type Module, type Program } from '#lib/trace/program.ts';
import { beside, type Exercise } from './exercise.ts';
import type { Compile } from './join-tests.ts';
import { type Subject, versionsOf } from './subject.ts';

export type Testable = Pick<Exercise, 'answerPath' | 'modules' | 'files'> & {
  readonly subject: Subject;
};

/** The program that runs some of the learner's tests on one version, given by its code. */
export type Join = (version: string, picked: readonly PickedTest[]) => Program;

export const VERSION_RUNNER = '#lib/notebook/harness/version-runner.ts';
/** What one case of a learner's test may take on a right answer. Sampling needs this many. */
export const RIGHT_STEPS = 1_000_000;
const ENTRY = 'run-tests.js';

/** Wraps a module as the runner's `Evaluate`, so that each case can load it anew. */
function reloadable(module: Module): Module {
  const resolve = `(name) => fresh(${JSON.stringify(module.imports)}[name]) ?? require(name)`;
  const opening = 'exports.evaluate = (exports, fresh) => (function (require) {\n';
  return surrounded(module, opening, `\n})(${resolve});`);
}

function refuseShortcuts({ imports, awaits }: Module, { files }: Testable): void {
  if (awaits) throw new CompileError('A file of tests cannot use `await`.');
  const isAllowed = (path: string): boolean =>
    path.startsWith('#') ? !path.startsWith('#lib/notebook/') : path in files || path === 'xstate';
  const refused = Object.values(imports).find((path) => !isAllowed(path));
  if (refused) throw new CompileError(`These tests may not import ${fileName(refused)}.`);
}

function bordersOf({ files, sites, scopes }: Program, testsPath: string): Borders {
  const tests = files.findIndex(({ path }) => path === testsPath);
  const lines = sites.flatMap(({ file, line }, site) => (file === tests ? [[site, line]] : []));
  const calls = scopes.flatMap(({ kind, suspends, file }, scope) =>
    kind === 'block' || suspends ? [] : [[scope, file === tests]],
  );
  return { lines: Object.fromEntries(lines), calls: Object.fromEntries(calls) };
}

function entryFor(all: readonly Module[], local: readonly string[], suite: object): Module {
  // A kit says what the tests rely on, which the runner locks before they load.
  const kits = all.map(({ path }) => path).filter((path) => path.startsWith('#lib/kit/'));
  const code = `"use strict";
    ${JSON.stringify(kits)}.forEach((kit) => require(kit));
    const { VersionRunner } = require('${VERSION_RUNNER}');
    const modules = new Map(${JSON.stringify(local)}.map((path) => [path, require(path).evaluate]));
    const runner = new VersionRunner({ hooks: ${MARK}, modules, ...${JSON.stringify(suite)} });
    exports.main = (indexes, emit) => runner.main(indexes, emit);`;
  const imports = [VERSION_RUNNER, ...kits, ...local].map((path) => [path, path]);
  return { path: ENTRY, code, imports: Object.fromEntries(imports), awaits: false };
}

/** Compiles the learner's tests and every version at once. Rejects with a `CompileError`. */
export async function joinVersions(
  exercise: Testable,
  code: string,
  compile: Compile,
  signal?: AbortSignal,
): Promise<Join> {
  const { answerPath: testsPath, subject } = exercise;
  const versions = versionsOf(subject);
  const paths = versions.map((_, n) => (n ? beside(testsPath, `version-${n}.ts`) : subject.path));
  const together = beside(testsPath, 'together.ts');
  const blanks = Object.fromEntries(exercise.modules.map(({ path }) => [path, '']));
  const texts = {
    ...exercise.files,
    ...blanks,
    ...Object.fromEntries(paths.map((path, n) => [path, versions[n]])),
    [testsPath]: code,
    [together]: [testsPath, ...paths].map((path) => `import './${fileName(path)}';`).join('\n'),
  };
  const program = await compile(together, texts, signal);
  const moduleAt = (path: string): Module => program.modules.find((one) => one.path === path)!;
  refuseShortcuts(moduleAt(testsPath), exercise);

  const isShared = ({ path }: Module): boolean =>
    !(path in blanks) && path !== together && !paths.includes(path);
  const shared = [...exercise.modules, ...program.modules.filter(isShared)];
  const isLocal = ({ path }: Module): boolean => path.startsWith(beside(testsPath, ''));
  const suite = {
    ...{ answerPath: subject.path, testsPath, privateNames: subject.privateNames },
    ...{ borders: bordersOf(program, testsPath), steps: RIGHT_STEPS },
  };
  // A stack trace names its file, which must not tell one version from another.
  const files = program.files.map(({ path }) => ({
    path: paths.includes(path) ? subject.path : path,
    text: '',
  }));
  return (version, picked) => {
    const all = [...shared, { ...moduleAt(paths[versions.indexOf(version)]), path: subject.path }];
    const local = all.filter(isLocal).map(({ path }) => path);
    const modules = all.map((module) => (isLocal(module) ? reloadable(module) : module));
    modules.push(entryFor(all, local, { ...suite, picked }));
    return { ...program, entry: ENTRY, files, modules, machine: null, makesPromises: true };
  };
}
