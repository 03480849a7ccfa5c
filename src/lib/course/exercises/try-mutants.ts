import { noSuch } from '#lib/text/mistake.ts';
import { checkAnswer, type Checker } from '#lib/notebook/exercises/check.ts';
import type { Exercise } from '#lib/notebook/exercises/exercise.ts';
import { InputError } from '#lib/text/input-error.ts';
import { ProjectFolder, projectFolders } from '#lib/course/projects/folder.ts';
import { projectTrials } from '#lib/course/projects/mutants.ts';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { buildExercise } from './build.ts';
import { checkoutChecker } from './compile.ts';
import { exerciseFolders, type Folder } from './folder.ts';
import { type Mutant, mutantsOf } from './mutants.ts';
import { lenderOf } from './subject.ts';

const REASONS = 'right-mutants.json';

/** Why each mutant that passes is a right answer, by its name. */
type Reasons = Readonly<Record<string, string>>;

type Task = Folder | ProjectFolder;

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

/** The mutants of an exercise, and how to tell whether one gets past its tests. */
interface Trials {
  readonly all: readonly Mutant[];
  /** Mutants that another exercise lists as right. */
  readonly excused?: Reasons;
  passes(code: string): Promise<boolean>;
}

function reasonsIn(folder: Task): Reasons {
  return JSON.parse(readFromDisk(folder.path(REASONS)) ?? '{}');
}

function answerTrials(folder: Folder, exercise: Exercise, checker: Checker): Trials {
  return {
    all: ['solution.ts', 'other.ts'].flatMap((file) =>
      mutantsOf(folder.read(file), folder.read('starter.ts')),
    ),
    passes: async (code) => (await checkAnswer(exercise, code, checker)).passed,
  };
}

/** The solution is a file of tests, so it is the subject that changes, and they must notice. */
function subjectTrials(folder: Folder, exercise: Exercise, checker: Checker): Trials {
  const [lender, [first]] = [lenderOf(folder), exercise.subject!.rightAnswers];
  return {
    all: mutantsOf(first.code, lender?.read('starter.ts') ?? ''),
    excused: lender ? reasonsIn(lender) : {},
    async passes(code) {
      const mistakes = [{ name: 'a mutant', hint: '', forms: [code] }];
      const subject = { ...exercise.subject!, rightAnswers: [first], mistakes };
      const { score } = await checkAnswer(
        { ...exercise, subject },
        folder.read('solution.ts'),
        checker,
      );
      return score?.caught === 0;
    },
  };
}

async function trialsOf(folder: Task, checker: Checker): Promise<Trials> {
  if (folder instanceof ProjectFolder) return projectTrials(folder, checker);
  const exercise = await buildExercise(folder);
  return (exercise.subject ? subjectTrials : answerTrials)(folder, exercise, checker);
}

/** Runs a task's tests on small changes to its two right answers, or to its subject. */
export async function tryMutants(folder: Task, options: MutationOptions = {}): Promise<Mutation> {
  const { checker = await checkoutChecker(), sample } = options;
  const reasons = reasonsIn(folder);
  const { all, excused = {}, passes } = await trialsOf(folder, checker);
  const tried = sample?.(all) ?? all;
  const [passing, faults]: string[][] = [[], []];
  for (const { name, code } of tried) {
    try {
      if (await passes(code)) passing.push(name);
    } catch (error) {
      faults.push(`No verdict: ${name}\n  ${(error as Error).message}`);
    }
  }
  for (const name of new Set(passing.filter((name) => !reasons[name] && !excused[name]))) {
    faults.push(`Passes: ${name}\n  Add a test, or say in ${REASONS} why it is right.`);
  }
  for (const name of Object.keys(reasons).filter((name) => !sample && !passing.includes(name))) {
    faults.push(`No longer passes: ${name}\n  Take it out of ${REASONS}.`);
  }
  return { tried: tried.length, passed: passing.length, faults };
}

/** A name is `chapter/exercise`, an exercise's own, or else a chapter's. With none, all are meant. */
export function foldersCalled(names: readonly string[]): Task[] {
  const all = [...exerciseFolders(), ...projectFolders()];
  const called = (name: string): Task[] => {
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
  folders: readonly Task[],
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
