import type { Assignment } from '#lib/course/assignments/assignment.ts';
import { answersIn } from '#lib/progress/hand-in.ts';
import { Job } from '#lib/ui/job.svelte.ts';
import { catalogue } from './catalogue.ts';
import { check, skeletonOf } from './check-answer.ts';
import { ticked } from './choices.ts';
import { readFile, receive, type Received, type Source } from './intake.ts';
import { referenceJobs, type Skeletons } from './likeness.ts';
import type { Marked } from './marked.ts';
import { type Finding, type Findings, type Job as Answer, jobKey, testAll } from './marker.ts';
import { starterJobs } from './points.ts';
import { type Scheme, sheetOf, untestedJobs } from './sheet.ts';

const MOST_LANES = 4;

export type Task = 'reading' | 'marking';

interface Activity {
  readonly name: Task;
  done: number;
  total?: number;
}

/** The files a lecturer has added, and what marking them has found. It lives only in memory. */
export class Batch {
  received = $state.raw<readonly Received[]>([]);
  /** What counted when marking last began. */
  assignment = $state.raw<Assignment>(ticked([]));
  exercises = $state.raw<readonly Marked[]>([]);
  skeletons = $state.raw<Skeletons>({});
  activity = $state<Activity | null>(null);
  outcome = $state.raw<{ name: Task; text: string; isError?: true } | null>(null);

  #findings = $state.raw<Findings>({});
  readonly #job = new Job();
  #queue = Promise.resolve();

  readonly scheme: Scheme = $derived({
    exercises: this.exercises,
    known: [...catalogue.keys()],
    findings: this.#findings,
  });

  /** One for each file. */
  readonly rows = $derived(sheetOf(this.received, this.scheme));

  /** The exercise of every answer in the hand-ins. */
  readonly answered = $derived(
    this.received
      .flatMap((each) => ('handIn' in each ? answersIn(each.handIn) : []))
      .map(({ exercise }) => exercise),
  );

  add(sources: readonly Source[]): Promise<void> {
    return this.#perform('reading', async (activity, signal) => {
      const added: Received[] = [];
      for await (const each of receiveAll(sources)) {
        if (signal.aborted) break;
        activity.done = added.push(each);
      }
      this.received = [...this.received, ...added];
      const unread = added.filter((each) => 'fault' in each).length;
      const faults = unread > 0 ? ` Not readable as hand-ins: ${unread}. See the results.` : '';
      return `${signal.aborted ? 'Cancelled. ' : ''}Files added: ${added.length}.${faults}`;
    });
  }

  /** Tests the answers that have no verdict yet, so after a cancel it carries on. */
  mark(what: Assignment | readonly string[]): Promise<void> {
    const assignment = 'items' in what ? what : ticked(what);
    return this.#perform('marking', async (activity, signal) => {
      const exercises = await Promise.all(assignment.items.map(({ id }) => catalogue.get(id)!()));
      [this.assignment, this.exercises] = [assignment, exercises];
      const jobs = this.#untested();
      activity.total = jobs.length;
      // The table is drawn once at the end, which leaves the processor to the tests.
      const found: [string, Finding][] = [];
      const lanes = Math.min(Math.max(navigator.hardwareConcurrency, 2), MOST_LANES);
      await testAll(jobs, { check, lanes, signal }, (job, finding) => {
        // Each change of the count paints the page again.
        if (found.push([jobKey(job), finding]) % Math.ceil(jobs.length / 100) === 0)
          activity.done = found.length;
      });
      this.#findings = { ...this.#findings, ...Object.fromEntries(found) };
      const left = this.#untested().length;
      await this.#compare(signal);
      if (left === 0 && !signal.aborted) return 'Marking is finished.';
      const reason = signal.aborted ? 'Cancelled' : 'The checker failed';
      return `${reason}. Answers left to test: ${left}. Press Mark to carry on.`;
    });
  }

  reread(file: Received, encoding: string): void {
    const again = readFile(file.path, file.misread!.bytes, encoding);
    this.received = this.received.map((each) => (each === file ? again : each));
  }

  cancel(): void {
    this.#job.cancel();
  }

  clear(): void {
    [this.received, this.exercises, this.#findings, this.skeletons] = [[], [], {}, {}];
    [this.assignment, this.outcome] = [ticked([]), null];
  }

  #untested(): Answer[] {
    const isKnown = (job: Answer): boolean => 'results' in (this.#findings[jobKey(job)] ?? {});
    const starters = starterJobs(this.exercises, this.assignment).filter((job) => !isKnown(job));
    return [...untestedJobs(this.rows), ...starters];
  }

  async #compare(signal: AbortSignal): Promise<void> {
    const answers = this.rows
      .flatMap(({ marks }) => marks)
      .flatMap(({ exercise, answer, verdict }) =>
        verdict && !verdict.problem ? { exercise, code: answer!.code } : [],
      );
    if (answers.length === 0) return;
    const skeletons = { ...this.skeletons };
    for (const job of [...this.exercises.flatMap(referenceJobs), ...answers]) {
      if (!signal.aborted) skeletons[jobKey(job)] ??= await skeletonOf(job, signal);
    }
    this.skeletons = skeletons;
  }

  /** One thing at a time, so files dropped in the middle of another wait their turn. */
  #perform(
    name: Task,
    work: (activity: Activity, signal: AbortSignal) => Promise<string>,
  ): Promise<void> {
    const { signal } = this.#job;
    return (this.#queue = this.#queue.then(async () => {
      this.activity = { name, done: 0 };
      this.outcome = null;
      try {
        this.outcome = { name, text: await work(this.activity, signal) };
      } catch (error) {
        const text = `Part of the course did not load. Are you offline? ${(error as Error).message}`;
        this.outcome = { name, text, isError: true };
      }
      this.activity = null;
    }));
  }
}

async function* receiveAll(sources: readonly Source[]): AsyncGenerator<Received> {
  for (const source of sources) yield* receive(source);
}
