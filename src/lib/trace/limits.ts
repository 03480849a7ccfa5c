import { counted } from '#lib/text/phrases.ts';

const MEGABYTE = 1_000_000;

export const LIMITS = {
  sourceBytes: MEGABYTE,
  pageSteps: 1_000_000,
  mostPageSteps: 10_000_000,
  commandSteps: 20_000_000,
  recordingBytes: 2 ** 30,
  outputBytes: MEGABYTE,
  delayedTransitions: 5000,
  silentMilliseconds: 10_000,
} as const;

export const SOURCE_TOO_LARGE = "The program's source is over the limit of 1 MB.";

/** A worker reports each of its first steps, so that most hangs are placed exactly. */
export const STEPS_REPORTED_SINGLY = 256;

/** Why a run was cut short. `stop` is the user's own wish, and `input` a question with no answer yet. */
export type Limit = 'steps' | 'memory' | 'output' | 'time' | 'stop' | 'input' | 'delays';

export function explainLimit(limit: Limit, steps: number): string {
  const count = counted(steps, 'step', steps.toLocaleString('en'));
  switch (limit) {
    case 'steps':
      return `Stopped at the limit of ${count}. Is there a loop or a chain of timers that never ends?`;
    case 'memory':
      return `Stopped after ${count}: the program or its recording reached the memory limit of 1 GiB.`;
    case 'output':
      return `Stopped after ${count}: the output passed the limit of 1 MB.`;
    case 'time':
      return 'Stopped at the time limit: 10 seconds passed with no new step. Is a built-in stuck on a regular expression or a huge array, or does an empty timer repeat?';
    case 'stop':
      return `You stopped the program after ${count}.`;
    case 'delays':
      return 'Stopped after 5,000 delayed transitions: this machine may never come to an end.';
    case 'input':
      return 'The program is waiting for an answer.';
  }
}
