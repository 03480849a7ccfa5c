import {
  and,
  type AnyActor,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
  type EventObject,
  type InspectionEvent,
  or,
} from 'xstate';
import type { Chart } from '#lib/trace/chart.ts';
import { FIRST_SLOT, Mark, NONE } from '#lib/trace/format.ts';
import { isEvent, type SentEvent } from '#lib/trace/inputs.ts';
import { LIMITS } from '#lib/trace/limits.ts';
import type { MachineSites } from '#lib/trace/program.ts';
import type { RunRequest } from '#lib/trace/request.ts';
import { chartOf, edgesOf, nodesUnder, stateId, transitionsOf } from './chart-of.ts';
import { answerToNext, isInert, isLeaf, leavesAfter, NEXT } from './configurations.ts';
import type { Hooks } from './hooks.ts';
import type { Log } from './log.ts';
import { createActor } from './logging-xstate.ts';
import { MachineFinder } from './machine-finder.ts';

type Start = NonNullable<RunRequest['start']>;

const [CONTEXT_SLOT, EVENT_SLOT] = [FIRST_SLOT, FIRST_SLOT + 1];

/**
 * Follows the first actor that the program starts. If it starts none, the driver makes one, and sends
 * it `next` while the machine will take it, and otherwise the player's next event. After each event
 * it takes one step of its own, on the line of the state reached.
 */
export class Driver {
  readonly configurations: string[][] = [];
  chart: Chart | null = null;
  /** The actor is the driver's own. */
  isDriving = false;
  readonly #finder: MachineFinder;
  readonly #given: readonly SentEvent[];
  #givenCount = 0;
  #exports: Record<string, unknown> = {};
  #actor: AnyActor | undefined;
  #lastRest = NONE;
  #delays = 0;
  readonly #known = new Map<string, number>();
  #frame = NONE;
  #played = 0;
  #isStuck = false;
  /** The mark whose states are a guess until xstate reports the transition. */
  #provisional = NONE;
  #leaves: readonly AnyStateNode[] = [];
  /** The event being handled, and one that is marked but has not reached the machine yet. */
  #event: EventObject | undefined;
  #sent: EventObject | undefined;
  /** The step under which the actor is choosing its way. Guards asked from any other are not its. */
  #choosingAt: number | null = null;
  readonly #guarded = new Set<AnyTransitionDefinition>();
  /** By configuration, whether it takes `next`. */
  readonly #goesOn: boolean[] = [];

  constructor(
    private readonly request: RunRequest,
    private readonly log: Log,
    private readonly hooks: Hooks,
    private readonly fail: (error: unknown) => void,
    private readonly atRest: (context: unknown, event: unknown) => void,
  ) {
    const { program, start, inputs = [] } = request;
    this.#given = inputs.filter(isEvent);
    this.#finder = new MachineFinder(program.machine);
    hooks.machine = this.#finder.note;
    if (start && program.machine?.hasOwnActor) this.#finder.watchStarts(this.#follow);
  }

  loaded(exports: Record<string, unknown>, isWaiting: boolean): void {
    this.#exports = exports;
    if (!isWaiting && !this.request.program.machine?.hasOwnActor) this.#drive();
  }

  /** Call when the program has nothing left to do. True if the machine has been given more. */
  goOn(): boolean {
    return this.#actor ? this.#sendGiven(Infinity) : this.#drive();
  }

  #drive(): boolean {
    const { start } = this.request;
    const machine = start && this.#finder.choose(this.#exports);
    if (!machine) return false;
    this.isDriving = true;
    this.#watchGuards(machine);
    // Being inspected slows xstate down, and in most machines a transition's target says it all.
    const inspect = nodesUnder(machine.root).some(isIntricate) ? this.#inspect : undefined;
    const actor = this.#watching(() => createActor(machine, { input: start.input, inspect }));
    this.#watchEvents(machine, actor);
    const sites = this.#finder.sitesOf(machine)!;
    this.#frame = this.hooks.enter(sites.scope, NONE);
    const advance = (snapshot: AnyMachineSnapshot): void => {
      try {
        const configuration = this.#rest(snapshot, sites);
        if (this.#sendGiven(this.#lastRest)) return;
        const event = (this.#sent = this.#choose(snapshot, configuration, start));
        // The actor queues this until the present event is over, so the stack stays flat.
        if (event) actor.send(event);
        else this.log.current = NONE;
      } catch (error) {
        this.fail(error);
      }
    };
    actor.subscribe({ next: advance, error: this.fail });
    actor.start();
    return true;
  }

  /** Each rest of the program's own actor is a call, made by whatever sent the event. */
  readonly #follow = (actor: AnyActor): void => {
    const { log, hooks } = this;
    if (this.#actor || log.looking) return;
    const sites = this.#finder.sitesOf(actor.logic)!;
    this.#watchGuards(actor.logic);
    this.#watchEvents(actor.logic, actor);
    // A subscriber would change how the actor reports errors.
    actor.system.inspect((report) => {
      this.#inspect(report);
      if (report.type !== '@xstate.snapshot' || report.actorRef !== actor) return;
      log.disturb();
      if (log.quiet || actor.getSnapshot().status === 'error') return;
      this.#frame = hooks.enter(sites.scope, NONE);
      hooks.set(0, this.#frame, EVENT_SLOT, report.event);
      this.#rest(actor.getSnapshot(), sites);
      hooks.leave(0, this.#frame);
      this.#sendGiven(this.#lastRest);
    });
  };

  readonly #inspect = (report: InspectionEvent): void => {
    if (report.type === '@xstate.microstep' && !(report.actorRef as AnyActor)._parent)
      this.#settle(report.snapshot as AnyMachineSnapshot);
  };

  /** Sends the learner's next event, if it was given by `step`. */
  #sendGiven(step: number): boolean {
    const given = this.#given[this.#givenCount];
    if (!given || given.step > step || this.#actor!.getSnapshot().status !== 'active') return false;
    this.#givenCount++;
    this.#actor!.send(given.event);
    return true;
  }

  /** Gives the configuration that the machine rests in. */
  #rest(snapshot: AnyMachineSnapshot, sites: MachineSites): number {
    const configuration = this.#moveTo(leavesOf(snapshot));
    const active = this.configurations[configuration];
    if (this.#isStuck)
      throw new Error(`The machine is stuck in ${active.join(', ')}: no guard let it go on.`);
    this.hooks.set(0, this.#frame, CONTEXT_SLOT, snapshot.context);
    this.#mark(Mark.active, configuration);
    this.#mark(Mark.rest, this.#played);
    let id = active[0] ?? '';
    while (!Object.hasOwn(sites.states, id)) id = id.slice(0, Math.max(id.lastIndexOf('.'), 0));
    this.#lastRest = this.log.steps;
    this.log.step(sites.states[id], this.#frame);
    this.atRest(snapshot.context, this.#event);
    if (this.#event?.type.startsWith('xstate.after') && ++this.#delays >= LIMITS.delayedTransitions)
      this.log.stop('delays');
    return configuration;
  }

  #choose(
    snapshot: AnyMachineSnapshot,
    configuration: number,
    { events, hasPlayer }: Start,
  ): EventObject | undefined {
    if (snapshot.status !== 'active') return undefined;
    const goesOn = (this.#goesOn[configuration] ??=
      answerToNext(snapshot.machine.root, snapshot._nodes, {
        wildcards: !hasPlayer && events.length === 0,
        isGuarded: (transition) => this.#guarded.has(transition),
      }) === 'takes');
    if (!goesOn && this.#played === events.length) return undefined;
    this.#isStuck = goesOn;
    const play = goesOn ? NONE : this.#played++;
    this.#begin(goesOn ? NEXT_EVENT : events[play], play);
    return this.#event;
  }

  #begin(event: EventObject, play: number): void {
    this.#event = event;
    this.#mark(Mark.event, play);
    if (!this.isDriving) return;
    // The guards and actions that a timer sets off are the machine's calls too.
    if (this.#lastRest === this.log.steps - 1) this.log.current = this.#lastRest;
    this.hooks.set(0, this.#frame, EVENT_SLOT, event);
  }

  /** Timers, invoked actors and the program itself send events too. */
  #watchEvents(machine: AnyStateMachine, actor: AnyActor): void {
    this.#actor = actor;
    const { transition } = machine;
    machine.transition = (snapshot, event, scope) => {
      if (scope.self !== actor) return transition(snapshot, event, scope);
      // An event that the learner did not give has the index NONE.
      if (event !== this.#sent)
        this.#begin(
          event,
          this.#given.findIndex((given) => given.event === event),
        );
      this.#sent = undefined;
      return this.#watching(() => transition(snapshot, event, scope));
    };
  }

  #watching<Result>(action: () => Result): Result {
    this.#choosingAt = this.log.current;
    try {
      return action();
    } finally {
      this.#choosingAt = null;
    }
  }

  /** False while the program only asks, as with `snapshot.can`, or runs another actor. */
  get #isChoosing(): boolean {
    return this.#choosingAt === this.log.current;
  }

  /** xstate reports no guards, and a transition only after its actions. Its own combinators help. */
  #watchGuards(machine: AnyStateMachine): void {
    this.chart = chartOf(machine);
    let count = 0;
    for (const transition of transitionsOf(machine)) {
      const edges = edgesOf(transition).map(() => count++);
      const note = (mark: number, outcome: boolean) => (): boolean => {
        if (this.#isChoosing) this.#mark(mark, edges[0]);
        return outcome;
      };
      const take = (): true => (this.#isChoosing && this.#take(transition, edges), true);
      const { guard } = transition;
      const guarded = (): unknown =>
        or([
          and([note(Mark.trying, true), guard as never, note(Mark.passed, true), take]),
          note(Mark.failed, false),
        ]);
      if (guard !== undefined) this.#guarded.add(transition);
      Object.assign(transition, { guard: guard === undefined ? take : guarded() });
    }
  }

  #take(transition: AnyTransitionDefinition, edges: readonly number[]): void {
    if (!isInert(transition)) this.#isStuck = false;
    for (const edge of edges) this.#mark(Mark.took, edge);
    if (!transition.target?.length || this.log.quiet) return;
    this.#mark(Mark.active, this.#moveTo(leavesAfter(this.#leaves, transition)));
    this.#provisional = this.log.tables.marks.length - 1;
  }

  #settle(snapshot: AnyMachineSnapshot): void {
    if (this.#provisional === NONE) return;
    const active = this.#moveTo(leavesOf(snapshot));
    if (!this.log.tables.marks.set(this.#provisional, 2, active)) this.#mark(Mark.active, active);
    this.#provisional = NONE;
  }

  /** Gives the number of their configuration. */
  #moveTo(leaves: readonly AnyStateNode[]): number {
    this.#leaves = leaves;
    const active = leaves.map(stateId);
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

function leavesOf(snapshot: AnyMachineSnapshot): AnyStateNode[] {
  const nodes: AnyStateNode[] = snapshot._nodes;
  return nodes.filter(isLeaf).sort((a, b) => a.order - b.order);
}
