import { noSuch } from '#lib/text/mistake.ts';
import { checkAnswer, type Checker } from '#lib/notebook/exercises/check.ts';
import { InputError } from '#lib/text/input-error.ts';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { buildExercise } from './build.ts';
import { checkoutChecker } from './compile.ts';
import { exerciseFolders, type Folder } from './folder.ts';
import { type Mutant, mutantsOf } from './mutants.ts';

const REASONS = 'right-mutants.json';

export interface MutationOptions {
  /** By default, the checkout's own. */
  readonly checker?: Checker;
  /** Picks the mutants to try. By default, all are. */
  readonly sample?: (all: readonly Mutant[]) => readonly Mutant[];
}

export interface Mutation {
  readonly tried: number;
  readonly passed: number;
  /** What the author must mend, each with the way to do it. */
  readonly faults: readonly string[];
}

/** Runs an exercise's tests on small changes to its two right answers. */
export async function tryMutants(folder: Folder, options: MutationOptions = {}): Promise<Mutation> {
  const { checker = await checkoutChecker(), sample } = options;
  const exercise = await buildExercise(folder);
  const reasons: Record<string, string> = JSON.parse(readFromDisk(folder.path(REASONS)) ?? '{}');
  const all = ['solution.ts', 'other.ts'].flatMap((file) =>
    mutantsOf(folder.read(file), folder.read('starter.ts')),
  );
  const tried = sample?.(all) ?? all;
  const [passing, faults]: string[][] = [[], []];
  for (const { name, code } of tried) {
    try {
      if ((await checkAnswer(exercise, code, checker)).passed) passing.push(name);
    } catch (error) {
      faults.push(`No verdict: ${name}\n  ${(error as Error).message}`);
    }
  }
  for (const name of new Set(passing.filter((name) => !reasons[name]))) {
    faults.push(`Passes: ${name}\n  Add a test, or say in ${REASONS} why it is right.`);
  }
  for (const name of Object.keys(reasons).filter((name) => !sample && !passing.includes(name))) {
    faults.push(`No longer passes: ${name}\n  Take it out of ${REASONS}.`);
  }
  return { tried: tried.length, passed: passing.length, faults };
}

/** A name is `chapter/exercise`, an exercise's own, or else a chapter's. With none, all are meant. */
export function foldersCalled(names: readonly string[], all = exerciseFolders()): Folder[] {
  const called = (name: string): Folder[] => {
    const own = all.filter((folder) => [folder.id, folder.name].includes(name));
    if (own.length > 0) return own;
    const chapter = all.filter((folder) => folder.chapter.slug === name.replace(/\/$/, ''));
    if (chapter.length > 0) return chapter;
    const known = all.map((folder) => (name.includes('/') ? folder.id : folder.name));
    throw new InputError(noSuch('exercise', name, known));
  };
  return names.length === 0 ? all : [...new Set(names.flatMap(called))];
}

/** Prints a report as each exercise is done. True if there is nothing to mend. */
export async function reportMutants(
  folders: readonly Folder[],
  print: (text: string) => void,
  options?: MutationOptions,
): Promise<boolean> {
  let isSound = true;
  for (const folder of folders) {
    const { tried, passed, faults } = await tryMutants(folder, options);
    print(
      `${folder.id}: ${tried - passed} of ${tried} mutants do not pass, ${faults.length} to mend.`,
    );
    for (const fault of faults) print(fault.replace(/^/gm, '  '));
    isSound &&= faults.length === 0;
  }
  return isSound;
}
