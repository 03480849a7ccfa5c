import { NONE } from '#lib/trace/format.ts';
import type { Scope, Site } from '#lib/trace/program.ts';
import type { Call } from '#lib/trace/query/calls.ts';
import type { Direction, Recording } from '#lib/trace/query/recording.ts';
import { frameScope } from '#lib/trace/query/stack.ts';
import { ALL, type FocusNames, type FocusScopes, focusScopes } from './focus-names.ts';

/** Beyond this many frames, a deep stack's outer ones are taken to be in focus. */
const MOST_FRAMES = 200;

/** The steps of a run that are worth stopping at. */
export class Focus {
  readonly isAll: boolean;
  readonly #scopes: FocusScopes;
  readonly #reached = new Map<number, boolean>();
  #first: number | undefined;

  constructor(
    private readonly recording: Recording,
    readonly names: FocusNames,
  ) {
    this.isAll = !!names.figure?.includes(ALL);
    this.#scopes = focusScopes(recording.program, names);
  }

  get firstStop(): number {
    return (this.#first ??= this.has(0) ? 0 : this.#search(0, 1, new Map())!);
  }

  has(step: number): boolean {
    const { stack, lastStep } = this.recording;
    if (this.isAll || step === lastStep || this.recording.isOnBench(step)) return true;
    const scope = stack.frameAt(step).scope;
    if (scope.kind === 'machine') return true;
    return this.#scopes.stops.has(scope) && !this.isWrapper(step) && this.#isReached(step);
  }

  /** Whether stepping stops anywhere inside a call. */
  holdsStop({ first, end }: Call): boolean {
    if (this.has(first)) return true;
    const mayLeadOn = this.#scopes.ways?.has(this.recording.stack.frameAt(first).scope) ?? true;
    return mayLeadOn && this.#search(first, 1, new Map())! < end;
  }

  /** Whether a step only hands a guard or an action on to the game's own code. */
  isWrapper(step: number): boolean {
    const { stack, lastStep } = this.recording;
    const { scope, site } = stack.frameAt(step);
    if (this.isAll || !this.#scopes.relays.has(scope)) return false;
    const caller = stack.callerOf(step);
    if (caller === NONE || !this.recording.machine) return false;
    const byMachine = stack.frameAt(caller).scope.kind === 'machine';
    if (!this.#scopes.stops.has(scope)) return byMachine || this.isWrapper(caller);
    return (
      byMachine && site.kind === 'arrow' && step < lastStep && stack.callerOf(step + 1) === step
    );
  }

  /**
   * The nearest stop beyond a step, or null. A link or a click can go anywhere, so the calls that
   * are running at `origin` count as in focus until they return.
   */
  beyond(step: number, direction: Direction, origin = step): number | null {
    const { stack, lastStep } = this.recording;
    const near = step + direction;
    if (near < 0 || near > lastStep) return null;
    if (this.has(near)) return near;
    const guests = this.has(origin)
      ? []
      : stack.at(origin, MOST_FRAMES).filter((frame) => !this.isWrapper(frame.step));
    return this.#search(step, direction, new Map(guests.map(({ id, scope }) => [id, scope])));
  }

  #search(step: number, direction: Direction, guests: ReadonlyMap<number, Scope>): number | null {
    const { program, stack, lastStep } = this.recording;
    const scopes = new Set([...this.#scopes.stops, ...guests.values()]);
    const mayStop = ({ kind, scope }: Site): boolean =>
      kind === 'state' || scopes.has(frameScope(program, scope));
    for (const at of this.recording.stepsBeyond(step, direction, mayStop)) {
      if (guests.has(stack.frameId(at)) || this.has(at)) return at;
    }
    return direction === 1 ? lastStep : null;
  }

  #isReached(step: number): boolean {
    const { ways, barred } = this.#scopes;
    if (!ways) return true;
    const { stack } = this.recording;
    const id = stack.frameId(step);
    if (!this.#reached.has(id)) {
      const frames = stack.at(step, MOST_FRAMES).map(({ scope }) => scope);
      const isBarred = (scope: Scope, depth: number): boolean =>
        barred.some(({ callers, callees }) => callees.has(scope) && callers.has(frames[depth + 1]));
      this.#reached.set(
        id,
        frames.every((scope, depth) => ways.has(scope) && !isBarred(scope, depth)),
      );
    }
    return this.#reached.get(id)!;
  }
}
