import { type Exhibit, requestOf, type Values } from '#lib/debugger/exhibit.ts';
import type { Run } from '#lib/debugger/state/run.ts';
import { Random } from '#lib/random/random.ts';
import type { Sandbox } from '#lib/sandbox/sandbox.ts';
import type { Site } from '#lib/trace/program.ts';
import { askersOf, findAnother, findInOwn, fingerprintOf } from './ask.ts';
import type { Asking, Question, QuestionKit, Subject } from './question.ts';

/** The opening of a long game holds questions enough. */
const SEARCHED_STEPS = 20_000;
/** How many runs are searched before it is said that there is no question. */
const MOST_RUNS = 4;

/** A question, and the run that it is about. */
export interface Dealt {
  readonly run: Run;
  readonly question: Question;
}

export interface Means {
  readonly sandbox: Sandbox;
  readonly kit: QuestionKit;
  readonly freshSeed: () => number;
  readonly signal?: AbortSignal;
}

/** Gives one question after another; null if there is none. */
export type Dealer = (means: Means) => Promise<Dealt | null>;

/** An author's question, as the build leaves it. */
export interface Posed extends Asking {
  readonly values: Values;
  readonly hasMore: boolean;
}

/** Makes a program that runs the learner's code. Each seed may give other inputs. */
export type OwnProgram = (
  seed: number,
  signal?: AbortSignal,
) => Promise<{ exhibit: Exhibit; values?: Values }>;

async function runOf(
  { sandbox, signal }: Means,
  exhibit: Exhibit,
  values: Values,
  steps = SEARCHED_STEPS,
): Promise<Run> {
  const request = requestOf(exhibit, values, steps);
  const recording = await sandbox.record(request, { signal });
  return { exhibit, values, request, recording, colourings: exhibit.colourings };
}

function subjectOf({ recording, exhibit }: Run, { kit }: Means): Subject {
  return { recording, kit, table: exhibit.setup?.table };
}

/** Repeats no question until all have been asked, and never the same one twice running. */
function withoutRepeats(
  deal: (means: Means, asked: ReadonlySet<string>) => Promise<Dealt | null>,
): Dealer {
  let asked: string[] = [];
  return async (means) => {
    let dealt = await deal(means, new Set(asked));
    if (!dealt && asked.length > 1) dealt = await deal(means, new Set((asked = asked.slice(-1))));
    if (dealt) asked.push(fingerprintOf(dealt.question));
    return dealt;
  };
}

/** The author's own question first, and then others like it from fresh seeds. */
export function authorsDealer(exhibit: Exhibit, posed: Posed): Dealer {
  const { kind, step, about, known, values } = posed;
  let first: Site | undefined;
  return withoutRepeats(async (means, asked) => {
    if (!first) {
      const run = await runOf(means, exhibit, values, step + SEARCHED_STEPS);
      const question = askersOf(means.kit)[kind]({ ...subjectOf(run, means), about, known }, step);
      first = run.recording.siteAt(question.step);
      return { run, question };
    }
    // Typed moves may make no sense in another deal, so the author's is the last resort.
    for (let tries = 1; tries <= MOST_RUNS; tries++) {
      const seed = tries < MOST_RUNS && `${means.freshSeed()}`;
      const run = seed
        ? await runOf(means, exhibit, { ...values, seed })
        : await runOf(means, exhibit, values, step + SEARCHED_STEPS);
      const subject = { ...subjectOf(run, means), about, known };
      const question = findAnother(subject, kind, first, asked, new Random(means.freshSeed()));
      if (question) return { run, question };
    }
    return null;
  });
}

/** Questions of any kind about the files whose paths are in `own`. */
export function ownDealer(program: OwnProgram, own: readonly string[]): Dealer {
  return withoutRepeats(async (means, asked) => {
    for (let tries = 0; tries < MOST_RUNS; tries++) {
      const seed = means.freshSeed();
      const { exhibit, values } = await program(seed, means.signal);
      const run = await runOf(means, exhibit, { seed: `${seed}`, ...values });
      const question = findInOwn(subjectOf(run, means), own, asked, new Random(seed));
      if (question) return { run, question };
    }
    return null;
  });
}
