import { listed } from '#lib/text/phrases.ts';
import type { Chart, ChartEdge, ChartPosition, ChartState } from '#lib/trace/chart.ts';
import { isWithin } from './cut.ts';

export type Verdict = 'passed' | 'failed' | 'running';

/** The latest result of an edge's guard, if it has been tried for this event. */
export function verdictOf({ guards }: ChartPosition, edge: number): Verdict | undefined {
  const tried = guards.findLast((guard) => guard.edge === edge);
  if (!tried) return undefined;
  return tried.passed === null ? 'running' : tried.passed ? 'passed' : 'failed';
}

/** Where the machine is, and how it got there. */
export function describePosition({ edges }: Chart, position: ChartPosition): string[] {
  const { active, guards, taken } = position;
  return [
    active.length > 0 ? `The machine is in ${listed(active)}.` : 'The machine has not started.',
    ...guards.map(({ edge, passed }) => {
      const result = passed === null ? 'is running' : `was ${passed}`;
      return `The guard ${edges[edge]?.guard} ${result}.`;
    }),
    ...taken.map((index) => {
      const { from, to } = edges[index] ?? {};
      return to ? `It went from ${from ?? 'any state'} to ${to}.` : 'It stayed where it was.';
    }),
  ];
}

/** A piece of the line under a chart. */
export interface Phrase {
  readonly text: string;
  readonly verdict?: Verdict;
}

export const SIGNS: Record<Verdict, string> = { passed: '✓', failed: '✗', running: '?' };

/** The latest move, as `revealing → collecting` and `[isTie] ✗`, unless its edges are `legible`. */
export function captionOf(
  { edges }: Chart,
  position: ChartPosition,
  legible: readonly number[],
): Phrase[] {
  const { active, taken } = position;
  const guards = position.guards.filter(({ edge }) => !legible.includes(edge));
  const isPlain = guards.length === 0 && taken.every((edge) => legible.includes(edge));
  if (isPlain && legible.length > 0) return [];
  const nameOf = (id: string): string => id.slice(id.lastIndexOf('.') + 1);
  // Parallel regions each go a way of their own.
  const ways: string[][] = [];
  for (const { from, to } of taken.map((edge) => edges[edge])) {
    if (to === null) continue;
    const goesOn = (way: string[]): boolean =>
      from === null || isWithin(way.at(-1)!, from) || isWithin(from, way.at(-1)!);
    const way = ways.findLast(goesOn);
    if (way) way.push(to);
    else ways.push(from === null ? [to] : [from, to]);
  }
  const text =
    ways.map((way) => way.map(nameOf).join(' → ')).join(', ') || listed(active.map(nameOf));
  const tried = guards.map(({ edge }) => {
    const verdict = verdictOf(position, edge)!;
    return { text: `[${edges[edge].guard}] ${SIGNS[verdict]}`, verdict };
  });
  return [{ text }, ...tried];
}

/** One line for each state that is `shown`, with the ways out of it. */
export function describeChart(
  { states, edges, root }: Chart,
  shown: ReadonlySet<string>,
): string[] {
  const waysFrom = (id: string | null): string[] =>
    edges.filter(({ from }) => from === id).map((edge) => describeEdge(edge, shown));
  const lines = states
    .filter(({ id }) => shown.has(id))
    .map((state) =>
      [`${describeState(state)}.`, state.description, ...waysFrom(state.id)]
        .filter(Boolean)
        .join(' '),
    );
  const fromRoot = waysFrom(null);
  if (root) lines.unshift(`${describeState({ ...root, parent: null }, 'The machine')}.`);
  return fromRoot.length > 0 ? [...lines, `In any state: ${fromRoot.join(' ')}`] : lines;
}

function describeState(state: ChartState, title = `State ${state.name}`): string {
  const { parent, initial, final, entry, type, invokes } = state;
  const facts = [
    parent !== null && `inside ${parent}`,
    initial && 'initial',
    final && 'final',
    type === 'parallel' ? 'parallel: all its regions are active at once' : type,
    invokes && `invokes ${listed(invokes)}`,
    entry.length > 0 && `runs ${listed(entry)} on entry`,
  ];
  return [title, ...facts.filter(Boolean)].join(', ');
}

function describeEdge({ to, event, guard, kind }: ChartEdge, shown: ReadonlySet<string>): string {
  const end = to === null ? 'stays' : `goes to ${to}${shown.has(to) ? '' : ', which is not shown'}`;
  const when = event === '' ? 'At once' : kind === 'delay' ? `A${event.slice(1)}` : `On ${event}`;
  return `${when}${guard === null ? '' : `, if ${guard}`}, ${end}.`;
}
