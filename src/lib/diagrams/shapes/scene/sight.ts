import { isDrawable, Moment, type View } from '#lib/diagrams/objects/moment.ts';
import { captured, closureOf } from '#lib/diagrams/objects/closures.ts';
import { evaluator } from '#lib/diagrams/shapes/source/evaluate.ts';
import { statementsOf } from '#lib/diagrams/shapes/source/statements.ts';
import { vertexKey } from '#lib/diagrams/shapes/survey/adjacency.ts';
import { type Survey, surveyOf } from '#lib/diagrams/shapes/survey/survey.ts';
import { NONE } from '#lib/trace/format.ts';
import type { Field } from '#lib/trace/query/heap.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import { ABSENT, isCallable, type Ref } from '#lib/trace/query/values.ts';
import type { ScopeView } from '#lib/trace/query/variables.ts';

/** A frame, and what its code can see. */
export interface Call {
  readonly frame: Frame;
  readonly scopes: readonly ScopeView[];
  /** Its own, and those that it has captured. */
  readonly variables: readonly Field[];
}

const [INNERMOST, OUTERMOST] = [24, 4];
const NO_KEYS: ReadonlySet<string> = new Set();

/** One step, as the shapes read it. */
export class Sight extends Moment {
  readonly survey: Survey;
  /** The selected frame, then its callers. A deep stack keeps its two ends. */
  readonly calls: readonly Call[];
  readonly #used = new Map<Ref, Set<Ref | string>>();

  constructor(view: View, selected: number) {
    super(view);
    const { stack } = this.recording;
    this.survey = surveyOf(this.recording);
    const all: number[] = [];
    for (let at = view.step; at !== NONE; at = stack.callerOf(at)) all.push(at);
    const steps = all.slice(Math.min(selected, all.length - 1));
    steps.splice(INNERMOST, steps.length - INNERMOST - OUTERMOST);
    this.calls = steps.map((step) => this.#callAt(step, step === steps.at(-1)));
    if (selected === 0) this.#noteUses(this.calls[0]);
  }

  /** The keys of an object that the line about to run reads or writes, as far as its text tells. */
  usedKeys(object: Ref): ReadonlySet<Ref | string> {
    return this.#used.get(object) ?? NO_KEYS;
  }

  /** The variables that an object's functions keep, which are its fields in all but name. */
  keptBy(holders: readonly Field[]): ScopeView[] {
    const views = holders.flatMap(({ value, cell }) =>
      isCallable(value) ? (closureOf(this.recording, value as Ref, cell, this.time) ?? []) : [],
    );
    return [...new Map(views.map((view) => [view.instance, view])).values()];
  }

  #callAt(step: number, isOldest: boolean): Call {
    const { stack, variables, program } = this.recording;
    const frame = stack.frameAt(step);
    const scopes = variables.scopesOf(frame, this.time);
    // A timer's callback has no caller, but the file's variables are still there.
    const seesFile = isOldest && !program.machine && frame.scope.kind !== 'module';
    const outer = [
      ...scopes.filter(({ role }) => seesFile && role === 'module'),
      ...captured(scopes.filter(({ role }) => role === 'closure')),
    ];
    const own = variables.own(frame, this.time);
    return { frame, scopes, variables: [...outer.flatMap((view) => view.variables), ...own] };
  }

  #noteUses({ frame }: Call): void {
    const { recording, time } = this;
    const evaluate = evaluator(recording, time, (name) => {
      return recording.variables.find(frame, name, time)?.value ?? ABSENT;
    });
    for (const access of statementsOf(recording.program).accesses.get(frame.site) ?? []) {
      const [object, key] = [evaluate(access.object), evaluate(access.key)];
      if (!isDrawable(object) || key === ABSENT) continue;
      this.#used.set(object, (this.#used.get(object) ?? new Set()).add(vertexKey(key)));
    }
  }
}
