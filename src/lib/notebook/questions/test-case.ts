import type { Files, Prepared } from '#lib/editor/prepared.ts';
import { beside, type Exercise } from '#lib/notebook/exercises/exercise.ts';
import { Random } from '#lib/random/random.ts';
import { fileName } from '#lib/trace/program.ts';
import type { OwnProgram } from './dealers.ts';

export type Tested = Pick<Exercise, 'answerPath' | 'testsPath' | 'files' | 'tests'>;
type Prepare = (entry: string, files: Files, signal?: AbortSignal) => Promise<Prepared>;

/** Only the smaller cases of a test fit in a picture. */
const SMALLEST = 12;

/** A program that puts an exercise's answer through one case of each test, from one chosen by the seed. */
export function testCasesOf(exercise: Tested, code: string, prepare: Prepare): OwnProgram {
  const { answerPath, testsPath, files, tests } = exercise;
  const entry = beside(answerPath, 'one-case.ts');
  return async (seed, signal) => {
    const random = new Random(seed);
    const [rank, first] = [random.nextInt(SMALLEST), random.nextInt(1000 * tests.length + 1)];
    const text = `import { replay } from '#lib/notebook/harness/replay.ts';
import { Trial } from '#lib/notebook/harness/trial.ts';
import './${fileName(testsPath)}';

for (let turn = 0; turn < ${tests.length}; turn++) {
  const test = (${first} + turn) % ${tests.length};
  const cases = [...Trial.current.tests[test].deals()];
  cases.sort((one, other) => String(one).length - String(other).length);
  replay(test, cases[${rank} % cases.length], () => {});
}
`;
    return {
      exhibit: await prepare(entry, { ...files, [answerPath]: code, [entry]: text }, signal),
    };
  };
}
