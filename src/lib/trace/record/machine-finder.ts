import { Actor, type AnyActor, type AnyStateMachine, StateMachine } from 'xstate';
import type { Machines, MachineSites } from '#lib/trace/program.ts';
import { apply } from './originals.ts';
import { patch } from './patch.ts';

/** Knows the machines that a program has made, whatever it calls them. */
export class MachineFinder {
  /** By definition, which `provide` hands on to its copy. */
  readonly #sites = new Map<object, MachineSites>();
  #latest: unknown;

  constructor(private readonly machines: Machines | null) {}

  /** The hook around each `createMachine`. */
  readonly note = (made: unknown, place: string): unknown => {
    const sites = this.machines?.sites[place];
    if (sites && made instanceof StateMachine) this.#sites.set((this.#latest = made).config, sites);
    return made;
  };

  sitesOf(machine: unknown): MachineSites | undefined {
    return machine instanceof StateMachine ? this.#sites.get(machine.config) : undefined;
  }

  /** The export `machine`, or else the last exported or made: a machine's parts come before it. */
  choose(exports: Record<string, unknown>): AnyStateMachine | undefined {
    const candidates = [this.#latest, ...Object.values(exports), exports.machine];
    return candidates.findLast((one): one is AnyStateMachine => !!this.sitesOf(one));
  }

  /** Calls back just before the program starts an actor of one of its machines. */
  watchStarts(callback: (actor: AnyActor) => void): void {
    patch(Actor.prototype, ['start'], (start, receiver, values) => {
      const actor = receiver as AnyActor;
      if (!actor._parent && this.sitesOf(actor.logic)) callback(actor);
      return apply(start, actor, values);
    });
  }
}
