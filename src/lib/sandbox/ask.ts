import {
  type Answer,
  notEvaluated,
  type Question,
  type RunRequest,
  WOULD_CHANGE,
} from '#lib/trace/request.ts';
import { attempt } from './attempt.ts';
import type { Sandbox } from './sandbox.ts';

const TOO_SLOW = notEvaluated('it takes too long');
/** Probes make frames larger, so a second run overflows the stack sooner. */
const NOT_REACHED = notEvaluated('a second run did not reach this step');

/** Each change costs a fresh run. After this many, an expression is taken to change things always. */
const MOST_RESTARTS = 8;

const QUOTED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g;
const TEMPLATE_TEXT = /`[^`$]*(?:`|\$\{)|\}[^`${}]*(?:`|\$\{)/g;
const WRITES = /\+\+|--|\bdelete\b|<<=|>>=|(?<![=!<>])=(?![=>])/;
const DECLARATION = /\b(?:const|let|var)\s+[^=]+=/g;

/** The expression itself is not instrumented, so its own assignments must be caught by their look. */
function assigns(expression: string): boolean {
  const code = expression.replace(QUOTED, '""').replace(TEMPLATE_TEXT, ' ');
  return WRITES.test(code.replace(DECLARATION, ''));
}

/**
 * Evaluates expressions at steps of a run, by running it again and throwing that run away.
 * Gives one answer for each step of each question.
 */
export async function ask(
  sandbox: Sandbox,
  request: RunRequest,
  questions: readonly Question[],
  signal?: AbortSignal,
  onProgress?: (steps: number) => void,
): Promise<Answer[][]> {
  const answers = questions.map(({ expression, steps }) => {
    return assigns(expression) ? steps.map(() => WOULD_CHANGE) : [];
  });
  const restarts = questions.map(() => 0);
  const fill = (index: number, answer: Answer): void => {
    while (answers[index].length < questions[index].steps.length) answers[index].push(answer);
  };

  for (;;) {
    const open = questions.map(({ expression, steps }, index) => {
      return { expression, steps: steps.slice(answers[index].length) };
    });
    if (open.every(({ steps }) => steps.length === 0)) return answers;
    // One step more, so that the step at which the first run hit its limit can be asked about.
    const again = { ...request, maxSteps: request.maxSteps + 1, questions: open };
    const result = await attempt(sandbox.spawn, again, { signal, onProgress });
    if ('cause' in result) {
      const apart = await askApart(sandbox, request, open, signal);
      return answers.map((found, index) => found.concat(apart[index]));
    }
    const { probe } = result;
    probe?.answers.forEach((found, index) => (answers[index] = answers[index].concat(found)));
    const spoilt = probe?.spoiltBy ?? null;
    if (spoilt === null) questions.forEach((_, index) => fill(index, NOT_REACHED));
    else if (++restarts[spoilt] < MOST_RESTARTS) answers[spoilt].push(WOULD_CHANGE);
    else fill(spoilt, WOULD_CHANGE);
  }
}

/** After a hang, so that only the question to blame goes without answers. */
async function askApart(
  sandbox: Sandbox,
  request: RunRequest,
  questions: readonly Question[],
  signal?: AbortSignal,
): Promise<Answer[][]> {
  const isAlone = questions.filter(({ steps }) => steps.length > 0).length === 1;
  if (isAlone) return questions.map(({ steps }) => steps.map(() => TOO_SLOW));
  const answers: Answer[][] = [];
  for (const question of questions)
    answers.push(...(await ask(sandbox, request, [question], signal)));
  return answers;
}
