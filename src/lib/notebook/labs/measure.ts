import * as v from 'valibot';
import type { Outcome, Sandbox } from '#lib/sandbox/sandbox.ts';
import { errorPlace, errorText } from '#lib/trace/failure.ts';
import { LIMITS } from '#lib/trace/limits.ts';
import type { Program } from '#lib/trace/program.ts';
import { type Example, merge, type Snapshot } from './counts.ts';
import type { Settings } from './lab.ts';
import type { Share } from './tally.ts';

export interface Measurement {
  readonly sandbox: Sandbox;
  readonly program: Program;
  readonly settings: Settings;
  /** How many share the seeds. One by default. */
  readonly workers?: number;
  /** Ends the measurement, whose promise then rejects. */
  readonly signal?: AbortSignal;
  readonly onSnapshot: (snapshot: Snapshot) => void;
}

/** Code that takes this many steps with no report is taken to be in a loop. */
const MOST_STEPS_UNREPORTED = 30_000_000;

const NEVER_ENDS = 'never finished one of its trials. Is there a loop that does not end?';

const MOST_ENTRIES = 20_000;
const LONGEST_TEXT = 1000;

const amount = v.custom<number>((value) => Number.isFinite(value) && Number(value) >= 0);
const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
const example = v.custom<Example>((value) => Number.isSafeInteger(value) || v.is(text, value));
const entries = v.pipe(v.array(v.tuple([text, amount, example])), v.maxLength(MOST_ENTRIES));
const SNAPSHOT = v.object({
  trials: amount,
  progress: amount,
  entries,
  failed: v.nullable(example),
});

/** A learner's code runs beside the lab's, so nothing about a message is certain. */
export const isSnapshot = (value: unknown): value is Snapshot => v.is(SNAPSHOT, value);

/** Runs a `measure.ts`. Gives null, or what went wrong as the rest of "The code…". */
export async function measure(measurement: Measurement): Promise<string | null> {
  const { settings, workers = 1, onSnapshot } = measurement;
  const latest = new Map<number, Snapshot>();
  const stop = new AbortController();
  const runs = Array.from({ length: workers }, (_, index) =>
    runShare({ settings, first: index + 1, workers }, stop, {
      ...measurement,
      onSnapshot(snapshot) {
        latest.set(index, snapshot);
        onSnapshot(merge([...latest.values()], workers));
      },
    }),
  );
  try {
    await Promise.all(runs);
    return stop.signal.aborted ? stop.signal.reason : null;
  } finally {
    stop.abort();
  }
}

/** A fault stops every worker, and is the reason that `stop` gives. */
async function runShare(
  share: Share,
  stop: AbortController,
  { sandbox, program, signal, onSnapshot }: Measurement,
): Promise<void> {
  let [steps, stepsAtReport] = [0, 0];
  const outcome = await sandbox.run(
    { program, maxSteps: Number.MAX_SAFE_INTEGER, task: { input: share } },
    {
      signal,
      stop: stop.signal,
      onProgress(stepsSoFar) {
        steps = stepsSoFar;
        if (steps - stepsAtReport > MOST_STEPS_UNREPORTED) stop.abort(NEVER_ENDS);
      },
      onEmit(value) {
        stepsAtReport = steps;
        if (isSnapshot(value)) onSnapshot(value);
        else stop.abort('sent back something that the lab cannot read.');
      },
    },
  );
  const fault = faultOf(outcome);
  if (fault) stop.abort(fault);
}

function faultOf({ error, stopped }: Outcome): string | null {
  if (stopped === 'output') {
    const megabytes = LIMITS.outputBytes / 1e6;
    return `printed more than ${megabytes} MB. A lab runs it thousands of times: take out console.log.`;
  }
  if (stopped === 'memory') return 'ran out of memory. Does something grow without end?';
  if (stopped) return NEVER_ENDS;
  return error && `stopped with an error${errorPlace(error)}. ${errorText(error)}`;
}
