import type { Input } from './inputs.ts';
import type { PartsRequest } from './parts.ts';
import type { Program } from './program.ts';

/** One run of a program. The same request always gives the same run. */
export interface RunRequest {
  readonly program: Program;
  readonly maxSteps: number;
  /** Follows the program's own actor, or else drives its machine with these. */
  readonly start?: {
    readonly input: object;
    readonly events: readonly { type: string }[];
    /** More events may come in a later run, so `'*'` waits for them. */
    readonly hasPlayer?: boolean;
  };
  /** In the order that they were given. */
  readonly inputs?: readonly Input[];
  /** What the command gives a program. On the page it has no arguments and no variables. */
  readonly shell?: {
    readonly args: readonly string[];
    readonly env: Readonly<Record<string, string | undefined>>;
    /** The answers were not typed, so one that nothing asked for in words is not printed. */
    readonly isPiped: boolean;
    /** No answer will follow those in `inputs`. */
    readonly hasEnded: boolean;
  };
  /** Calls the entry's `main(input, emit, stepsSoFar)`. What it returns or emits must be JSON. */
  readonly task?: { readonly input: unknown };
  /** Counts steps and keeps the output, but records nothing else. */
  readonly countOnly?: boolean;
  /** Classes whose objects are iterated, unrecorded, whenever their outermost method returns. */
  readonly iterate?: readonly string[];
  /** Evaluates expressions on the way. Such a run sends back answers instead of a recording. */
  readonly questions?: readonly Question[];
  /** For a `Parted` program. Such a run sends back evaluations instead of a recording. */
  readonly parts?: PartsRequest;
  /** The seed of `Math.random`. */
  readonly seed?: number;
  /** What `Date.now()` gives at the start. */
  readonly epoch?: number;
  /** From this step on, the worker reports every step. */
  readonly reportFrom?: number;
}

export function wantsRecording({ countOnly, questions, parts }: RunRequest): boolean {
  return !countOnly && !questions && !parts;
}

export function wantsEvaluators({ program, questions }: RunRequest): boolean {
  return !!(program.bench || questions);
}

/** An expression to evaluate at each of `steps`, in rising order. */
export interface Question {
  readonly expression: string;
  readonly steps: readonly number[];
}

export interface Answer {
  readonly text: string;
  readonly truthy: boolean;
  /** The expression threw, or would have changed the program. `text` says which. */
  readonly failed: boolean;
}

export interface ProbeResult {
  /** For each question, the answers to its first steps. */
  readonly answers: readonly (readonly Answer[])[];
  /** The question whose next step changed the program, which ended the run. */
  readonly spoiltBy: number | null;
}

export function notEvaluated(reason: string): Answer {
  return { text: `not evaluated: ${reason}`, truthy: false, failed: true };
}

export const WOULD_CHANGE = notEvaluated('it would change the program');
