import { Instance, NONE } from '#lib/trace/format.ts';
import { MARK } from '#lib/trace/program.ts';
import type { Answer, ProbeResult, Question } from '#lib/trace/request.ts';
import type { Describer } from './describe.ts';
import type { Hooks } from './hooks.ts';
import type { Objects } from './objects.ts';
import { defineProperty, getOwnPropertyDescriptor } from './originals.ts';

export type Evaluate = (code: string) => unknown;

export const STEP_CALL = new RegExp(`${MARK}\\.step(?:On)?\\(\\d+, (${MARK}\\d+)\\)`, 'g');

export const MODULE_CALL = new RegExp(`${MARK}\\.module\\((${MARK}\\d+)`);
export const EVALUATOR = `(${MARK}code) => eval(${MARK}code)`;

/** Lets every step evaluate an expression where it stands, with a direct `eval`. */
export function withProbes(code: string): string {
  const prober = `${MARK}.prober`;
  return code
    .replace(STEP_CALL, `($&, ${prober}.isWanted() && ${prober}.ask(${EVALUATOR}, $1))`)
    .replace(MODULE_CALL, `${prober}.atTop ??= ${EVALUATOR}; $&`);
}

/** Answers questions during a run that is then thrown away. */
export class Prober {
  /** Evaluates at the top level of the entry file. */
  atTop: Evaluate | undefined;
  readonly #answers: Answer[][];
  #spoiltBy: number | null = null;
  #nextStep: number;

  constructor(
    private readonly questions: readonly Question[],
    private readonly objects: Objects,
    private readonly hooks: Hooks,
    private readonly describe: Describer,
  ) {
    this.#answers = questions.map(() => []);
    this.#nextStep = this.#findNextStep();
  }

  get result(): ProbeResult {
    return { answers: this.#answers, spoiltBy: this.#spoiltBy };
  }

  isWanted(): boolean {
    const { log } = this.objects;
    return log.steps - 1 === this.#nextStep && !log.looking;
  }

  ask(evaluate: Evaluate, scope: number): void {
    const { log } = this.objects;
    this.questions.forEach(({ expression, steps }, index) => {
      const answers = this.#answers[index];
      if (steps[answers.length] !== this.#nextStep) return;
      const answer = log.look(() => this.#answer(expression, evaluate, scope));
      if (log.disturbed) {
        this.#spoiltBy = index;
        log.stop(null);
      }
      answers.push(answer);
    });
    this.#nextStep = this.#findNextStep();
    if (this.#nextStep === Infinity) log.stop(null);
  }

  askAtEnd(): void {
    if (this.atTop && this.isWanted()) this.ask(this.atTop, this.hooks.entry);
  }

  #findNextStep(): number {
    const next = this.questions.map(({ steps }, index) => steps[this.#answers[index].length]);
    return Math.min(...next.map((step) => step ?? Infinity));
  }

  #answer(expression: string, evaluate: Evaluate, scope: number): Answer {
    const restore = lendGlobals(this.#moduleNames(scope));
    let run: (() => unknown) | undefined;
    try {
      run = evaluate(`() => (${expression}\n)`) as () => unknown;
      const value = run();
      return { text: this.describe.value(value), truthy: Boolean(value), failed: false };
    } catch (error) {
      const { name, message } = this.describe.thrown(error);
      const text = run ? `throws ${name}: ${message}` : `Syntax error: ${message}`;
      return { text, truthy: false, failed: true };
    } finally {
      restore();
    }
  }

  #moduleNames(scope: number): Record<string, () => unknown> {
    const { instances } = this.objects.log.tables;
    let module = NONE;
    for (let at = scope; at !== NONE; at = instances.get(at, Instance.parent)) module = at;
    return this.hooks.moduleNames.get(module) ?? {};
  }
}

function lendGlobals(names: Record<string, () => unknown>): () => void {
  const lent = Object.keys(names).map((name) => {
    const before = getOwnPropertyDescriptor(globalThis, name);
    defineProperty(globalThis, name, { get: names[name], configurable: true });
    return { name, before };
  });
  return () => {
    for (const { name, before } of lent) {
      if (before) defineProperty(globalThis, name, before);
      else Reflect.deleteProperty(globalThis, name);
    }
  };
}
