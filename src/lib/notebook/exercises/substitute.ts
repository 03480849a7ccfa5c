import type { Exhibit } from '#lib/debugger/exhibit.ts';
import type { Files } from '#lib/editor/prepared.ts';
import { fileName } from '#lib/trace/program.ts';
import { beside, type Exercise } from './exercise.ts';
import type { OpenedRun, Preparer } from './failure.ts';

/**
 * The files to lay over the course's library so that its programs run on an answer.
 * For an exercise with no `play`, that is only the answer at `answerPath` and what it imports.
 */
export function substituteFiles(
  { play, files, answerPath }: Pick<Exercise, 'play' | 'files' | 'answerPath'>,
  code: string,
): Files {
  if (!play) return { ...files, [answerPath]: code };
  const { replaces, exports, original } = play;
  const root = '../'.repeat(replaces.split('/').length - 1);
  if (!exports) {
    const moved = code.replace(/(from\s*['"])\.\//g, `$1${root}${beside(answerPath, '')}`);
    return { ...play.files, ...files, [replaces]: moved };
  }
  const kept = `course-${fileName(replaces)}`;
  const names = Object.entries(exports).map(([ours, theirs]) => `${theirs} as ${ours}`);
  return {
    ...play.files,
    ...files,
    [answerPath]: code,
    [beside(replaces, kept)]: original,
    [replaces]: `export * from './${kept}';\nexport { ${names.join(', ')} } from '${root}${answerPath}';\n`,
  };
}

/** The course's game, running on an answer. It has no address, since the answer is not in one. */
export async function openGame(
  exercise: Exercise,
  code: string,
  { setup, drawnChart }: Pick<Exhibit, 'setup' | 'drawnChart'>,
  { prepare, signal }: Omit<Preparer, 'sandbox'>,
): Promise<OpenedRun> {
  const { entry, replaces, values, iterate } = exercise.play!;
  const exhibit: Exhibit = {
    ...(await prepare(entry, substituteFiles(exercise, code), signal)),
    setup,
    drawnChart: replaces === entry ? undefined : drawnChart,
    request: iterate && { iterate },
  };
  // A game to play opens at its end, where it waits for a move.
  return { exhibit, values, step: setup?.play ? Number.MAX_SAFE_INTEGER : 0 };
}
