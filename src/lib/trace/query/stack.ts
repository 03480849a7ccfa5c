import { Code, type Columns, NONE, scopeOwner, Slot } from '#lib/trace/format.ts';
import type { Program, Scope, Site } from '#lib/trace/program.ts';
import type { Value, Values } from './values.ts';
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
  if (kind === 'module') return '(top level)';
  if (kind === 'machine') return '(machine)';
  return `${className && `${className}.`}${name || '(anonymous)'}`;
}

/** Who called whom. */
export class Stack {
  constructor(
    private readonly program: Program,
    private readonly columns: Columns,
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
    const site = this.program.sites[this.columns.stepSite[step]];
    return { id, name: scopeName(scope), scope, step, site };
  }

  frameId(step: number): number {
    let instance = this.columns.stepScope[step];
    while (this.scopeOf(instance).kind === 'block') instance = this.parentOf(instance);
    return instance;
  }

  /** The step that called, or last resumed, the function running at a step. Or NONE. */
  callerOf(step: number): number {
    const frame = this.frameId(step);
    const resumed = this.scopeOf(frame).suspends
      ? this.writes.before(scopeOwner(frame), Slot.caller, this.writes.timeOf(step))
      : NONE;
    const caller = resumed === NONE ? this.firstCallerOf(frame) : this.writes.codeOf(resumed);
    return caller >= 0 && caller < step ? caller : NONE;
  }

  firstCallerOf(frame: number): number {
    return this.columns.instances[frame + Slot.caller] ?? NONE;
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
      const code = this.columns.instances[frame.id + Slot.result];
      if (frame.scope.kind !== 'function' || frame.scope.suspends || code === Code.absent) continue;
      returns.push({ frame, value: this.values.decode(code) });
    }
    return returns;
  }

  scopeOf(instance: number): Scope {
    return this.program.scopes[this.columns.instances[instance]] ?? this.program.scopes[0];
  }

  /** The instance around this one in the text, or NONE. */
  parentOf(instance: number): number {
    const parent = this.columns.instances[instance + Slot.parent];
    return parent >= 0 && parent < instance ? parent : NONE;
  }
}
