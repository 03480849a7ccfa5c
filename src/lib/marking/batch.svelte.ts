import { answersIn } from '#lib/progress/hand-in.ts';
import type { Marked } from './marked.ts';
import { Job } from '#lib/ui/job.svelte.ts';
import { catalogue } from './catalogue.ts';
import { check } from './check-answer.ts';
import { readFile, receive, type Received, type Source } from './intake.ts';
import { type Finding, type Findings, jobKey, testAll } from './marker.ts';
import { sheetOf, untestedJobs } from './sheet.ts';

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
  /** The exercises that counted when marking last began. */
  exercises = $state.raw<readonly Marked[]>([]);
  activity = $state<Activity | null>(null);
  outcome = $state.raw<{ name: Task; text: string; isError?: true } | null>(null);

  #findings = $state.raw<Findings>({});
  readonly #job = new Job();
  #queue = Promise.resolve();

  readonly rows = $derived(
    sheetOf(this.received, {
      exercises: this.exercises,
      known: [...catalogue.keys()],
      findings: this.#findings,
    }),
  );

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
  mark(ids: readonly string[]): Promise<void> {
    return this.#perform('marking', async (activity, signal) => {
      this.exercises = await Promise.all(ids.map((id) => catalogue.get(id)!()));
      const jobs = untestedJobs(this.rows);
      activity.total = jobs.length;
      // The table is drawn once at the end, which leaves the processor to the tests.
      const found: [string, Finding][] = [];
      const lanes = Math.min(Math.max(navigator.hardwareConcurrency, 2), MOST_LANES);
      await testAll(jobs, { check, lanes, signal }, (job, finding) => {
        activity.done = found.push([jobKey(job), finding]);
      });
      this.#findings = { ...this.#findings, ...Object.fromEntries(found) };
      const left = untestedJobs(this.rows).length;
      if (left === 0) return 'Marking is finished.';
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
    [this.received, this.exercises, this.#findings] = [[], [], {}];
    this.outcome = null;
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
