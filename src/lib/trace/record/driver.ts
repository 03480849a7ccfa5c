import {
  and,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
  createActor,
  type EventObject,
  type InspectionEvent,
  or,
  StateMachine,
} from 'xstate';
import type { Chart } from '#lib/trace/chart.ts';
import { FIRST_SLOT, Mark, NONE } from '#lib/trace/format.ts';
import type { MachineSites } from '#lib/trace/program.ts';
import type { RunRequest } from '#lib/trace/request.ts';
import { chartOf, nodesUnder, stateId, transitionsOf } from './chart-of.ts';
import type { Hooks } from './hooks.ts';
import type { Log } from './log.ts';

const NEXT = 'next';
const [CONTEXT_SLOT, EVENT_SLOT] = [FIRST_SLOT, FIRST_SLOT + 1];

/**
 * Owns the actor. It sends `next` while the machine will take it, and otherwise the player's next
 * event. After each event it takes one step of its own, on the line of the state reached.
 */
export class Driver {
  readonly configurations: string[][] = [];
  chart: Chart | null = null;
  readonly #known = new Map<string, number>();
  #frame = NONE;
  #played = 0;
  #isStuck = false;
  /** The mark whose states are a guess until xstate reports the transition. */
  #provisional = NONE;

  constructor(
    private readonly log: Log,
    private readonly hooks: Hooks,
    private readonly fail: (error: unknown) => void,
    private readonly atRest: (context: unknown, event: unknown) => void,
  ) {}

  start(
    machine: unknown,
    sites: MachineSites | null,
    start: NonNullable<RunRequest['start']>,
  ): void {
    if (!(machine instanceof StateMachine) || !sites) {
      throw new TypeError('The main file must export a `machine` made with createMachine.');
    }
    this.chart = chartOf(machine);
    this.#watchGuards(machine);
    const inspect = (report: InspectionEvent): void => {
      if (report.type === '@xstate.microstep') this.#settle(report.snapshot as AnyMachineSnapshot);
    };
    // Being inspected slows xstate down, and in most machines a transition's target says it all.
    const options = {
      input: start.input,
      inspect: nodesUnder(machine.root).some(isIntricate) ? inspect : undefined,
    };
    const actor = createActor(machine as AnyStateMachine, options);
    this.#frame = this.hooks.enter(sites.scope, NONE);
    let event: EventObject | undefined;
    const advance = (snapshot: AnyMachineSnapshot): void => {
      try {
        this.#rest(snapshot, sites, event);
        event = this.#choose(snapshot, start.events);
        // The actor queues this until the present event is over, so the stack stays flat.
        if (event) actor.send(event);
        else this.log.current = NONE;
      } catch (error) {
        this.fail(error);
      }
    };
    actor.subscribe({ next: advance, error: this.fail });
    actor.start();
  }

  #rest(snapshot: AnyMachineSnapshot, sites: MachineSites, event: unknown): void {
    const active = leaves(snapshot);
    if (this.#isStuck)
      throw new Error(`The machine is stuck in ${active.join(', ')}: no guard let it go on.`);
    this.hooks.set(0, this.#frame, CONTEXT_SLOT, snapshot.context);
    this.#mark(Mark.active, this.#configuration(active));
    this.#mark(Mark.rest, this.#played);
    let id = active[0] ?? '';
    while (!Object.hasOwn(sites.states, id)) id = id.slice(0, Math.max(id.lastIndexOf('.'), 0));
    this.log.step(sites.states[id], this.#frame);
    this.atRest(snapshot.context, event);
  }

  #choose(snapshot: AnyMachineSnapshot, events: readonly EventObject[]): EventObject | undefined {
    if (snapshot.status !== 'active') return undefined;
    const goesOn = snapshot._nodes.some((node: AnyStateNode) => node.transitions.has(NEXT));
    if (!goesOn && this.#played === events.length) return undefined;
    this.#isStuck = goesOn;
    this.#mark(Mark.event, goesOn ? NONE : this.#played);
    const event = goesOn ? NEXT_EVENT : events[this.#played++];
    this.hooks.set(0, this.#frame, EVENT_SLOT, event);
    return event;
  }

  /** xstate reports no guards, and a transition only after its actions. Its own combinators help. */
  #watchGuards(machine: AnyStateMachine): void {
    transitionsOf(machine).forEach((transition, edge) => {
      const note = (mark: number, outcome: boolean) => (): boolean => {
        this.#mark(mark, edge);
        return outcome;
      };
      const take = (): boolean => this.#take(transition, edge);
      const { guard } = transition;
      const guarded = (): unknown =>
        or([
          and([note(Mark.trying, true), guard as never, note(Mark.passed, true), take]),
          note(Mark.failed, false),
        ]);
      Object.assign(transition, { guard: guard === undefined ? take : guarded() });
    });
  }

  #take({ target }: AnyTransitionDefinition, edge: number): true {
    this.#isStuck = false;
    this.#mark(Mark.took, edge);
    if (!target?.[0] || this.log.quiet) return true;
    let node: AnyStateNode = target[0];
    while (node.type === 'compound') node = node.initial.target[0];
    this.#mark(Mark.active, this.#configuration([stateId(node)]));
    this.#provisional = this.log.tables.marks.length - 1;
    return true;
  }

  #settle(snapshot: AnyMachineSnapshot): void {
    if (this.#provisional === NONE) return;
    const active = this.#configuration(leaves(snapshot));
    if (!this.log.tables.marks.set(this.#provisional, 2, active)) this.#mark(Mark.active, active);
    this.#provisional = NONE;
  }

  #configuration(active: string[]): number {
    const key = active.join(' ');
    if (!this.#known.has(key)) this.#known.set(key, this.configurations.push(active) - 1);
    return this.#known.get(key)!;
  }

  #mark(mark: number, argument: number): void {
    if (!this.log.quiet) this.log.tables.marks.push(this.log.steps, mark, argument);
  }
}

const NEXT_EVENT: EventObject = { type: NEXT };

const isIntricate = ({ type }: AnyStateNode): boolean => type === 'parallel' || type === 'history';

function leaves(snapshot: AnyMachineSnapshot): string[] {
  const nodes: AnyStateNode[] = snapshot._nodes;
  return nodes.filter((node) => node.type !== 'compound' && node.type !== 'parallel').map(stateId);
}
