import type { Exhibit } from '#lib/debugger/exhibit.ts';
import { sandbox } from '#lib/sandbox/page.ts';
import { Job } from '#lib/ui/job.svelte.ts';
import { SvelteMap } from 'svelte/reactivity';
import { canRun, codeOf } from './answers.ts';
import { initialSettings, standIn } from './choices.ts';
import { type Code, exhibitOf, type LoadCompilers, measuringProgram } from './code.ts';
import { Counts, type Snapshot } from './counts.ts';
import type { Kit } from './built-lab.ts';
import type { Choice, Opening, Result, Settings } from './lab.ts';
import { measure } from './measure.ts';
import { sum } from './numbers.ts';
import { explain, type Problem } from './problem.ts';
import type { Report, Trial } from './report.ts';

export type Phase = 'ready' | 'running' | 'cancelled' | 'done';

export interface Opened extends Opening {
  readonly exhibit: Exhibit;
}

const compilers: LoadCompilers = () => import('#lib/editor/client.ts');

/** However fast the counts come, the plot is drawn no more often than this. */
const MILLISECONDS_BETWEEN_DRAWINGS = 120;

const MOST_WORKERS = 4;

/** One lab on the page: its settings, what has been measured, and the trial that is open. */
export class Experiment {
  settings: Settings = $state.raw({});
  phase: Phase = $state('ready');
  problems: readonly Problem[] = $state.raw([]);
  opened: Opened | null = $state.raw(null);

  /** By the value of each series. */
  readonly #snapshots = new SvelteMap<string | undefined, Snapshot>();
  readonly #codes = new SvelteMap<string | undefined, Code>();
  readonly #running = new Job();
  readonly #opening = new Job();

  readonly series: readonly (Choice | undefined)[] = $derived.by(
    () => this.kit.lab.series?.filter((choice) => canRun(this.kit, choice)) ?? [undefined],
  );
  readonly results: readonly Result[] = $derived(
    this.series.map((series) => ({
      series,
      counts: new Counts(this.#snapshots.get(series?.value)),
    })),
  );
  readonly report: Report = $derived.by(() => this.kit.lab.report(this.results, this.settings));
  readonly trials: number = $derived(sum(this.results.map(({ counts }) => counts.trials)));
  readonly progress: number = $derived(
    sum([...this.#snapshots.values()].map(({ progress }) => progress)) / this.series.length,
  );

  constructor(
    readonly kit: Kit,
    settings: Settings = {},
  ) {
    this.settings = { ...initialSettings(kit.lab), ...settings };
  }

  /** What was measured no longer applies, so a lab that has been run is run again. */
  change(changes: Settings): void {
    this.settings = { ...this.settings, ...changes };
    if (this.phase !== 'ready') this.run();
  }

  async run(): Promise<void> {
    this.clear();
    const signal = this.#running.start();
    this.phase = 'running';
    for (const series of this.series) {
      await this.#measure(series, signal);
      if (signal.aborted) return;
    }
    this.phase = 'done';
  }

  /** Keeps what was measured. */
  cancel(): void {
    this.#running.cancel();
    if (this.phase === 'running') this.phase = 'cancelled';
  }

  /** Forgets what was measured. */
  clear(): void {
    this.#running.cancel();
    this.#snapshots.clear();
    this.close();
    this.problems = [];
    this.phase = 'ready';
  }

  async open({ example, series }: Trial): Promise<void> {
    const opening = this.kit.lab.open(example, this.settings);
    const code = this.#codes.get(series)!;
    const exhibit = await this.#opening.run(
      () => exhibitOf(this.kit, code, opening, example, compilers),
      (error) => (this.problems = [explain(error, code.choice)]),
    );
    const name = this.series.find((choice) => choice?.value === series)?.label;
    const label = name ? `${name}: ${opening.label}` : opening.label;
    if (exhibit) this.opened = { ...opening, label, exhibit };
  }

  close(): void {
    this.#opening.cancel();
    this.opened = null;
  }

  async #measure(series: Choice | undefined, signal: AbortSignal): Promise<void> {
    const { kit, settings } = this;
    const choice = standIn(kit.lab, settings, series);
    // A learner's code gets one worker, so that its first fault is the one reported.
    const isShared = kit.lab.sharesSeeds && !choice?.exercise;
    const workers = isShared ? Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS) : 1;
    let latest: Snapshot | undefined;
    const draw = (): void => {
      if (latest && !signal.aborted) this.#snapshots.set(series?.value, latest);
    };
    const drawing = setInterval(draw, MILLISECONDS_BETWEEN_DRAWINGS);
    const fault = await codeOf(kit, choice)
      .then(async (code) => {
        const program = await measuringProgram(kit, code, compilers);
        signal.throwIfAborted();
        this.#codes.set(series?.value, code);
        const onSnapshot = (snapshot: Snapshot): void => void (latest = snapshot);
        return measure({ sandbox, program, settings, workers, signal, onSnapshot });
      })
      .catch((error: unknown) => error);
    clearInterval(drawing);
    draw();
    if (!fault || signal.aborted) return;
    const example = latest?.failed ?? null;
    const trial = example === null ? undefined : { example, series: series?.value };
    this.problems = [...this.problems, { ...explain(fault, choice), trial }];
  }
}
