import type { Tools } from '#lib/debugger/state/session.svelte.ts';
import { liveStep } from '#lib/sandbox/watch.ts';
import type { CallResult } from '#lib/trace/bench.ts';
import { type BenchCall, isCall } from '#lib/trace/inputs.ts';
import { Job } from '#lib/ui/job.svelte.ts';
import { type Handle, namedAt } from './at-hand.ts';
import { branchOf } from './branch.ts';

/** A call, and what came of it. It has no result if the run never got to it. */
export interface Row extends BenchCall {
  readonly result: CallResult | undefined;
}

const MAKING = /^new\s+([\w$]+)\s*(?:<[^()]*>)?\([^]*\);?$/;
const CUT_SHORT = 'The run was stopped here, so no call can be made. Step back first.';

/** Makes calls on a branch of the run that is on show. */
export class Bench {
  /** Why the last call could not be made. */
  problem = $state('');
  readonly rows: readonly Row[];
  /** The step at which the next call would be made. From inside a visit, it joins that visit. */
  readonly place: number;
  /** The step that shows things as the next call would find them. */
  readonly now: number;
  readonly named: readonly Handle[];
  readonly #job = new Job();

  constructor(private readonly tools: Tools) {
    const { cursor } = tools;
    this.rows = $derived(
      tools.inputs
        .filter(isCall)
        .map((call, index) => ({ ...call, result: cursor.recording.calls.at(index) })),
    );
    this.place = $derived(
      this.rowAt(cursor.step, 1)?.step ?? liveStep(cursor.recording, cursor.step),
    );
    this.now = $derived(cursor.recording.afterBench(this.place));
    this.named = $derived(namedAt(cursor.recording, this.place, this.now));
  }

  get isBusy(): boolean {
    return this.#job.isRunning;
  }

  /** The call that takes a step. With `slack`, the step that follows its last counts too. */
  rowAt(step: number, slack = 0): Row | undefined {
    return this.rows.find(
      ({ result }) => result && result.first <= step && step < result.end + slack,
    );
  }

  /** False if it could not be made: see `problem`. */
  async call(typed: string): Promise<boolean> {
    const { tools, place, now } = this;
    const { exhibit, request, recording } = tools.cursor.run;
    this.problem = recording.stopped === 'steps' && now === recording.lastStep ? CUT_SHORT : '';
    if (this.problem) return false;
    const earlier = tools.inputs.filter(({ step }) => step <= now);
    const inputs = [...earlier, { step: place, code: this.#named(typed.trim()) }];
    const wasMade = await this.#job.run(
      async (signal) => {
        // A call that cannot be compiled must not take the place of the run.
        const plan = { ...request, program: exhibit.program, inputs };
        await branchOf({ request: plan, colourings: [] }, signal);
        return tools.runWith(inputs, (branch) => branch.afterBench(place), now);
      },
      ({ message }) => (this.problem = message),
    );
    return !!wasMade;
  }

  /** Takes back the last call, and gives its text. */
  undo(): string {
    const { inputs } = this.tools;
    const last = inputs.findLastIndex(isCall);
    const { step, code } = inputs[last] as BenchCall;
    this.problem = '';
    void this.tools.runWith(
      inputs.slice(0, last),
      (branch) => Math.min(branch.afterBench(step), branch.lastStep),
      step,
    );
    return code;
  }

  /** An object that nothing refers to would be lost at once, so a new one gets a variable. */
  #named(code: string): string {
    const className = MAKING.exec(code)?.[1];
    if (!className || /\)\s*[.[]/.test(code)) return code;
    const taken = [
      ...this.rows.map((row) => row.code),
      ...this.named.map(({ path }) => path),
    ].join();
    for (let count = 1; ; count++) {
      const name = `new${className}${count > 1 ? count : ''}`;
      if (!taken.split(/[^\w$]+/).includes(name)) return `const ${name} = ${code}`;
    }
  }
}
