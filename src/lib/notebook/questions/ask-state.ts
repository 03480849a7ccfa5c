import { isWithin, shownStates } from '#lib/diagrams/statechart/cut.ts';
import type { Chart, ChartEdge, ChartPosition } from '#lib/trace/chart.ts';
import type { Program, Scope } from '#lib/trace/program.ts';
import type { MachineHistory } from '#lib/trace/query/machine.ts';
import { listingsOf, wholeFunction } from './listings.ts';
import { Memory } from './memory.ts';
import {
  type Asker,
  CannotAsk,
  judgeChoice,
  type Prediction,
  type Subject,
  ticked,
} from './question.ts';
import { sightOf } from './sight.ts';
import { codeOfScope, namesIn, range } from './source-text.ts';
import { isKnown, stretchOf } from './stretch.ts';

const MOST_SEARCHED = 5000;

/** One choice that a machine makes. */
interface Turning {
  /** Where it stands ready to choose, and the first step by which it has. */
  readonly step: number;
  readonly end: number;
  readonly state: string;
  readonly edge: number;
  readonly guards: ChartPosition['guards'];
}

/** The first choice that is still to be made, with the state's own actions done. */
function turningFrom(machine: MachineHistory, from: number, lastStep: number): Turning | null {
  const steps = range(from, Math.min(from + MOST_SEARCHED, lastStep));
  const isAsking = (at: number): boolean => machine.positionAt(at).guards.at(-1)?.passed === null;
  let step = steps.find((at) => machine.isRest(at) || isAsking(at));
  if (step === undefined) return null;
  // A moment inside a guard stands for the whole choice that the guard is part of.
  if (!machine.isRest(step)) {
    const { length } = machine.positionAt(step).taken;
    if (length === 0) step = machine.previousRest(step) ?? step;
    else while (isAsking(step - 1) && machine.positionAt(step - 1).taken.length === length) step--;
  }
  const start = machine.positionAt(step);
  // A rest still shows the way by which it was reached.
  const { taken, guards } = machine.isRest(step) ? { taken: [], guards: [] } : start;
  const end = steps.find(
    (at) => at > step && (machine.isRest(at) || machine.positionAt(at).taken.length > taken.length),
  );
  const reached = end === undefined ? null : machine.positionAt(end);
  const edge = reached?.taken[taken.length];
  if (edge === undefined || start.active.length !== 1) return null;
  const { edges } = machine.chart;
  const isRival = (other: number): boolean =>
    edges[other].event === edges[edge].event &&
    isWithin(start.active[0], edges[other].from ?? start.active[0]);
  const since = reached!.guards.slice(Math.max(guards.length - 1, 0));
  const count = since.findIndex((guard) => guard.passed || !isRival(guard.edge));
  const tried = count < 0 ? since : since.slice(0, count + Number(since[count].edge === edge));
  return { step, end: end!, state: start.active[0], edge, guards: tried };
}

/** The state that a machine is in, once it has entered one that has states inside it. */
function innermost(chart: Chart, id: string): string {
  const first = chart.states.find(({ parent, initial }) => parent === id && initial);
  return first ? innermost(chart, first.id) : id;
}

/** Functions of these names, and those that they name in turn. Which of them ran would tell the answer. */
function functionsFrom(subject: Subject, program: Program, names: readonly string[]): Scope[] {
  const isNamed = (scope: Scope, words: readonly string[]): boolean =>
    scope.kind === 'function' && words.includes(scope.name);
  const { scopes, sites } = program;
  const fields = new Set(
    sites.flatMap(({ kind, scope }) => (kind === 'field' ? scopes[scope] : [])),
  );
  const guards = scopes.filter((one) => isNamed(one, names) && !one.className);
  const found = new Set(guards);
  for (const scope of found) {
    const words = namesIn(codeOfScope(program, scope));
    const methods = scopes.filter((one) => isNamed(one, words) && !fields.has(one));
    // An action is named as the method that it calls, but no guard calls an action.
    for (const one of methods)
      if (one.className || one.file !== scope.file || !isInSetup(one)) found.add(one);
  }
  return [...found].filter((scope) => guards.includes(scope) || !isKnown(subject, scope));

  function isInSetup(scope: Scope): boolean {
    return /^\s*[\w$]+:/.test(codeOfScope(program, scope));
  }
}

/** Which state will the machine enter? */
export const askState: Asker = (subject, from) => {
  const { recording } = subject;
  const { machine, program } = recording;
  if (!machine) throw new CannotAsk('This program has no machine. Ask for a line instead.');
  const turning = turningFrom(machine, from, recording.lastStep);
  if (!turning) {
    throw new CannotAsk(
      'From here the machine takes no transition out of one single state. Name an earlier state="…".',
    );
  }
  const { chart } = machine;
  const { step, end, state, edge, guards } = turning;
  const { event } = chart.edges[edge];
  const leaves = (one: ChartEdge): boolean => isWithin(state, one.from ?? state);
  const rivals = chart.edges.filter((one) => leaves(one) && one.event === event);
  const goalOf = ({ to }: ChartEdge): string => innermost(chart, to ?? state);
  const key = goalOf(chart.edges[edge]);
  const neighbours = chart.edges.flatMap((one) => {
    if (leaves(one)) return one.to ?? [];
    return one.to && isWithin(state, one.to) ? (one.from ?? []) : [];
  });
  const states = [...new Set([state, ...neighbours])];
  const shown = shownStates(chart, states);
  const choices = chart.states
    .filter(({ id, type }) => shown.has(id) && innermost(chart, id) === id && type !== 'history')
    .map(({ id }) => ({ answer: id, label: ticked(id) }));
  if (
    !choices.some(({ answer }) => answer === key) ||
    chart.states.some(({ type }) => type === 'parallel')
  ) {
    throw new CannotAsk(
      'Parallel and history states have no one next state. Ask for a line instead.',
    );
  }
  const guardNames = rivals.flatMap(({ guard }) => guard ?? []);
  const functions = functionsFrom(subject, program, guardNames.flatMap(namesIn));
  const first = machine.isRest(step) ? step + 1 : step;
  const asksGuards = guards.length > 0 && first < end;
  const { calls } = asksGuards ? stretchOf(subject, first, end) : { calls: [] };
  const code = functions.map((scope) => codeOfScope(program, scope)).join('\n');
  const sight = asksGuards ? sightOf(recording, first, { calls, shown: [] }, code) : null;
  // Whoever picks a rival arrow may only have misjudged a guard, so that names no belief.
  const isRivalled = (id: string): boolean => rivals.some((one) => goalOf(one) === id);
  const box = chart.edges[edge].to === key ? null : chart.edges[edge].to;
  const predictions: Prediction[] = [
    ...chart.edges
      .filter((one) => leaves(one) && one.event !== event && !isRivalled(goalOf(one)))
      .map((one) => ({
        answer: goalOf(one),
        belief: 'Any arrow out of a state can be taken.',
        reply: `That arrow is for ${one.event ? ticked(one.event) : 'another moment'}, which is not what happens here.`,
      })),
    ...chart.edges
      .filter((one) => one.to && isWithin(state, one.to) && one.from && one.from !== state)
      .filter((one) => !isRivalled(one.from!))
      .map((one) => ({
        answer: one.from!,
        belief: 'An arrow can be followed either way.',
        reply: `That arrow leads into ${ticked(state)}, and never out of it.`,
      })),
    ...chart.edges
      .filter((one) => one.event === '' && one.from === key && !isRivalled(goalOf(one)))
      .map((one) => ({
        answer: goalOf(one),
        belief: 'A state that is left at once is never entered.',
        reply: `The machine enters ${ticked(key)} first, even though it does not rest there.`,
      })),
    ...choices
      .filter(({ answer }) => box && isWithin(answer, box) && !isRivalled(answer))
      .map(({ answer }) => ({
        answer,
        belief: 'An arrow to a box goes on to the state that it points towards.',
        reply: `It ends at the edge of ${ticked(box!)}, and a box is always entered at its dot.`,
      })),
  ];
  const at = (active: string): ChartPosition => ({ active: [active], taken: [], guards: [] });
  const verdicts = guards.map(
    ({ edge: tried, passed }) => `${ticked(chart.edges[tried].guard!)} is ${passed}.`,
  );
  const happening = event ? `and gets the event ${ticked(event)}` : 'which it leaves at once';
  return {
    step,
    prompt: `The machine is in ${ticked(state)}, ${happening}. Which state is it in next?`,
    listings: listingsOf(
      subject,
      functions.flatMap((scope) => wholeFunction(program, scope)),
    ),
    form: {
      kind: 'state',
      choices,
      states,
      position: {
        before: at(state),
        supposing: at,
        after: { active: [key], taken: [edge], guards },
      },
    },
    key,
    truth: [
      ...verdicts,
      `The machine ${chart.edges[edge].to ? 'goes to' : 'stays in'} ${ticked(key)}.`,
    ].join(' '),
    takesThought: new Set(chart.edges.filter(leaves).map(goalOf)).size > 1,
    memory: sight ? { before: new Memory(subject, first, sight).before() } : undefined,
    judge: judgeChoice(choices, [key], predictions),
  };
};
