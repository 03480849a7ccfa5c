// What a learner's tests did on the versions of the code under test, as the lines of a verdict.
import { catchTitle, type RightAnswer, type WrongAnswer } from './subject.ts';
import type { TestResult } from './verdict.ts';

/** How one of the learner's tests ended on one version. */
export interface Outcome extends TestResult {
  readonly version: string;
  readonly test: number;
}

interface Context {
  /** This test takes so many steps that running out of them shows nothing. */
  readonly isHeavy: (test: number) => boolean;
  readonly hasRejected: boolean;
}

const REJECTION = 'Accepts every right answer';

function resultOf(title: string, outcome: Outcome, cause: string): TestResult {
  const { failure, line, output, behaviour, version, test } = outcome;
  return { title, failure: { ...failure!, cause, on: { version, test } }, line, output, behaviour };
}

function whyRejected(outcomes: readonly Outcome[], rightAnswers: readonly RightAnswer[]): string {
  const { kind, isFluke } = outcomes.find(({ failure }) => failure)!.failure!;
  if (kind === 'unmet') return 'It cannot be used as it stands.';
  if (kind === 'endless' || kind === 'stopped') return 'It does not finish on a right answer.';
  if (isFluke) {
    return 'It depends on luck: a right answer passes it with some random numbers, and fails it with others. Check only what holds for all of them.';
  }
  const differing = outcomes.findIndex(({ failure }) => !failure !== !outcomes[0].failure);
  if (differing < 0)
    return 'It fails on every right answer. Compare it with what the task says, and remember that each test runs alone, from a fresh start.';
  return `It passes on one right answer, and fails on another. The task leaves open ${rightAnswers[differing].choice}.`;
}

/** `outcomes` are one test's, on each right answer. Null if it passes on them all. */
export function rejectionResult(
  outcomes: readonly Outcome[],
  rightAnswers: readonly RightAnswer[],
): TestResult | null {
  const failed = outcomes.find(({ failure }) => failure);
  if (!failed) return null;
  const cause = `Your test “${failed.title}” does not count. ${whyRejected(outcomes, rightAnswers)}`;
  return { ...resultOf(REJECTION, failed, cause), note: `“${failed.title}” fails on one` };
}

/** Why a failure on a mistake is no catch. Null if it is one. */
function doubtAbout({ failure, test }: Outcome, { isHeavy }: Context): string | null {
  const { kind, isFluke } = failure!;
  if (kind === 'unmet') return `does not count here. ${failure!.message}`;
  if (isFluke) return 'fails on it only by luck: with other random numbers, it passes.';
  const ranOut = kind === 'stopped' || (kind === 'endless' && isHeavy(test));
  return ranOut ? 'ran too long on it to tell. Try a smaller case.' : null;
}

function catchAmong(outcomes: readonly Outcome[], context: Context): Outcome | undefined {
  return outcomes.find((outcome) => outcome.failure && !doubtAbout(outcome, context));
}

function whyMissed(forms: readonly (readonly Outcome[])[], context: Context): string {
  const missed = forms.filter((outcomes) => !catchAmong(outcomes, context));
  const doubted = missed.flat().find(({ failure }) => failure);
  if (doubted) return `Your test “${doubted.title}” ${doubtAbout(doubted, context)}`;
  if (missed.length < forms.length) {
    return `This mistake comes in ${forms.length} forms, and your tests catch ${forms.length - missed.length}.`;
  }
  return `No test ${context.hasRejected ? 'that counts' : 'of yours'} fails on this mistake.`;
}

/** `forms` has the outcomes of the tests that count, on each form of the mistake. */
export function mistakeResult(
  mistake: WrongAnswer,
  forms: readonly (readonly Outcome[])[],
  context: Context,
): TestResult {
  const title = catchTitle(mistake);
  const catches = forms.map((outcomes) => catchAmong(outcomes, context));
  if (catches.includes(undefined)) {
    const [message, cause] = [
      whyMissed(forms, context),
      `Hint: ${mistake.hint.replace(/\s+/g, ' ')}`,
    ];
    const failure = { kind: 'unmet', message, cause, deal: null, table: [] } as const;
    return { title, failure, line: null, output: [], behaviour: 'missed' };
  }
  const first = catches[0]!;
  const cause = `Your test “${first.title}” passes on every right answer, and fails on this mistake.`;
  const { failure, ...result } = resultOf(title, first, cause);
  return { ...result, failure: null, caught: failure! };
}
