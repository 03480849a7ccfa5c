import type { BenchVisit, CallResult } from '#lib/trace/bench.ts';
import { Code, NONE } from '#lib/trace/format.ts';
import { MARK, type Program } from '#lib/trace/program.ts';
import { BenchNames, type Place } from './bench-names.ts';
import type { Describer } from './describe.ts';
import type { Hooks } from './hooks.ts';
import type { Objects } from './objects.ts';
import { type Evaluate, EVALUATOR, MODULE_CALL, STEP_CALL } from './prober.ts';

type Result = { -readonly [Key in keyof CallResult]: CallResult[Key] };

/** Lets calls be made at every step, where it stands. */
export function withBench(code: string): string {
  const bench = `${MARK}.bench`;
  return code
    .replace(STEP_CALL, `($&, ${bench}.isDue() && ${bench}.visit(${EVALUATOR}, $1))`)
    .replace(MODULE_CALL, `${bench}.names.addModule(${EVALUATOR}, $1); $&`);
}

/** Makes a branch's calls. They are recorded as part of the run, which then goes on. */
export class Bench {
  readonly results: Result[] = [];
  readonly names: BenchNames;
  readonly #visits: BenchVisit[];
  #call: Result | undefined;
  #noteVariables = (): void => {};

  constructor(
    private readonly program: Program,
    private readonly objects: Objects,
    private readonly hooks: Hooks,
    private readonly describe: Describer,
    private readonly adapt: (code: string) => string,
  ) {
    this.#visits = [...program.bench!];
    const wanted = this.#visits.flatMap(({ names }) => names);
    this.names = new BenchNames(program, objects, hooks, new Set(wanted));
  }

  isDue(): boolean {
    const { log } = this.objects;
    return this.#visits[0]?.step === log.steps - 1 && !log.quiet;
  }

  /** At a machine's rest, or at the end: the calls see the main file's top level, and `given`. */
  visitTop(given: Place['given'] = {}): void {
    if (this.isDue()) this.visit(this.names.atTop, this.hooks.entry, given);
  }

  visit(evaluate: Evaluate, instance: number, given: Place['given'] = {}): void {
    const { log } = this.objects;
    const { code, names, calls } = this.#visits.shift()!;
    const [step, count] = [log.current, this.results.length];
    const site = this.program.sites[log.site];
    const scope = site.kind === 'state' ? 0 : site.scope;
    const { lent, variables } = this.names.resolve(names, { evaluate, scope, instance, given });
    this.#noteVariables = () => {
      for (const { name, owner, slot } of variables) {
        this.hooks.set(0, owner, slot, evaluate(name));
      }
    };
    try {
      const body = this.adapt(this.#withPrivateNames(code, names, evaluate, scope));
      const start = `(${MARK}lent) => { const { ${Object.keys(lent)} } = ${MARK}lent; {`;
      (evaluate(`${start}\n${body}\n} }`) as (values: object) => void)(lent);
    } catch (error) {
      this.#fail(error);
      // So that each call of a later visit still has its own result.
      while (this.results.length < count + calls) this.#skip(error);
      this.begin(NONE);
    }
    log.current = step;
  }

  enter(scope: number, evaluate: Evaluate): number {
    const instance = this.hooks.enter(scope, this.hooks.entry);
    this.names.addVisit(evaluate, scope);
    return instance;
  }

  /** Ends one call and, unless `next` is NONE, begins another. */
  begin(next = 0): void {
    const { steps } = this.objects.log;
    if (this.#call) this.#call.end = steps;
    this.#call = undefined;
    if (next === NONE) return;
    // Until it ends, it lasts as long as the run does.
    const end = Number.MAX_SAFE_INTEGER;
    this.#call = { first: steps, end, value: Code.undefined, text: 'undefined', threw: false };
    this.results.push(this.#call);
  }

  attempt(action: () => unknown): unknown {
    const call = this.#call!;
    if (call.threw) return undefined;
    try {
      const value = action();
      call.text = this.describe.value(value);
      call.value = this.objects.encode(value);
      return value;
    } catch (error) {
      return this.#fail(error);
    } finally {
      this.#noteVariables();
    }
  }

  refuse(name: string): never {
    throw new TypeError(`${name} is private, so only code inside its own class can use it.`);
  }

  #fail(error: unknown): undefined {
    const { log } = this.objects;
    if (log.ended) throw error;
    this.hooks.thrown(error);
    this.hooks.caught();
    const { name, message } = log.look(() => this.describe.thrown(error));
    if (this.#call) Object.assign(this.#call, { text: `throws ${name}: ${message}`, threw: true });
  }

  #skip(error: unknown): void {
    this.begin();
    this.#fail(error);
  }

  /** A private name that is out of reach would be a syntax error, which would spoil every call. */
  #withPrivateNames(code: string, names: readonly string[], at: Evaluate, scope: number): string {
    const { scopes } = this.program;
    let owner = scope;
    while (scopes[owner].parent !== NONE && !scopes[owner].className) owner = scopes[owner].parent;
    let text = code;
    for (const name of names.filter((one) => one.startsWith('#'))) {
      try {
        at(`(object) => object.${name}`);
        text = text.replaceAll(`"${name} "`, () => `"${name} ${scopes[owner].className}"`);
      } catch {
        const use = new RegExp(`(?:(\\?\\.)|\\.)${name.replaceAll('$', '\\$')}(?![\\w$])`, 'g');
        text = text.replace(
          use,
          (_, optional = '') => `${optional}[${MARK}.bench.refuse("${name}")]`,
        );
      }
    }
    return text;
  }
}
