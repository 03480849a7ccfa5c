import { CALLER_SLOT, Instance, NONE, Step, type Tables } from '#lib/trace/format.ts';
import type { Packed } from '#lib/trace/packed.ts';
import type { Program, Scope, Site } from '#lib/trace/program.ts';
import { ABSENT, type Value, type Values } from './values.ts';
import type { Writes } from './writes.ts';

/** One call in progress. */
export interface Frame {
  /** The same for as long as the call lasts. */
  readonly id: number;
  readonly name: string;
  readonly scope: Scope;
  /** The latest step taken in this frame: for an outer frame, the one that made the call. */
  readonly step: number;
  readonly site: Site;
}

export interface Return {
  readonly frame: Frame;
  readonly value: Value;
}

export function scopeName({ kind, name, className }: Scope): string {
  if (kind === 'module') return name || '(top level)';
  if (kind === 'machine') return '(machine)';
  return `${className && `${className}.`}${name || '(anonymous)'}`;
}

/** The function or module that a scope is part of. */
export function frameScope({ scopes }: Program, index: number): Scope {
  let scope = scopes[index];
  while (scope.kind === 'block') scope = scopes[scope.parent];
  return scope;
}

/** Who called whom. */
export class Stack {
  #lateResults: Map<number, number> | undefined;

  constructor(
    private readonly program: Program,
    private readonly tables: Tables<Packed>,
    private readonly writes: Writes,
    private readonly values: Values,
  ) {}

  /** The frames at a step, the running one first. */
  at(step: number, most = Infinity): Frame[] {
    const frames: Frame[] = [];
    for (let at = step; at !== NONE && frames.length < most; at = this.callerOf(at)) {
      frames.push(this.frameAt(at));
    }
    return frames;
  }

  frameAt(step: number): Frame {
    const id = this.frameId(step);
    const scope = this.scopeOf(id);
    return { id, name: scopeName(scope), scope, step, site: this.siteAt(step) };
  }

  siteAt(step: number): Site {
    const { sites, endSite } = this.program;
    return sites[this.tables.steps.get(step, Step.site)] ?? sites[endSite];
  }

  frameId(step: number): number {
    let instance = this.tables.steps.get(step, Step.scope);
    while (this.scopeOf(instance).kind === 'block') instance = this.parentOf(instance);
    return instance;
  }

  /** The step that called, or last resumed, the function running at a step. Or NONE. */
  callerOf(step: number): number {
    const frame = this.frameId(step);
    const resumed = this.scopeOf(frame).suspends
      ? this.writes.before(frame, CALLER_SLOT, this.writes.timeOf(step))
      : NONE;
    const caller = resumed === NONE ? this.firstCallerOf(frame) : this.writes.codeOf(resumed);
    return caller >= 0 && caller < step ? caller : NONE;
  }

  firstCallerOf(frame: number): number {
    return this.tables.instances.get(frame, Instance.caller);
  }

  /** What a call returned in the end, or ABSENT if it threw. */
  resultOf(frame: number): Value {
    const { instances, lateResults: late } = this.tables;
    this.#lateResults ??= new Map(
      Array.from({ length: late.length }, (_, row) => [late.get(row, 0), late.get(row, 1)]),
    );
    return this.values.decode(
      this.#lateResults.get(frame) ?? instances.get(frame, Instance.result),
    );
  }

  /** The calls that returned between the step before and this one, innermost first. */
  returnsBefore(step: number): Return[] {
    const returns: Return[] = [];
    let stays = step;
    for (let at = step - 1; at !== NONE; at = this.callerOf(at)) {
      // Of the frames that are still there, only the oldest one called since `at` can hold it.
      while (this.callerOf(stays) >= at) stays = this.callerOf(stays);
      if (this.frameId(stays) === this.frameId(at)) break;
      const frame = this.frameAt(at);
      if (frame.scope.kind !== 'function' || frame.scope.suspends) continue;
      const value = this.resultOf(frame.id);
      if (value !== ABSENT) returns.push({ frame, value });
    }
    return returns;
  }

  scopeOf(instance: number): Scope {
    const { scopes } = this.program;
    return scopes[this.tables.instances.get(instance, Instance.scope)] ?? scopes[0];
  }

  /** The instance around this one in the text, or NONE. */
  parentOf(instance: number): number {
    const parent = this.tables.instances.get(instance, Instance.parent);
    return parent >= 0 && parent < instance ? parent : NONE;
  }
}
