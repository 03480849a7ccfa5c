import { listed } from '#lib/diagrams/text.ts';
import type { Chart, ChartEdge, ChartPosition, ChartState } from '#lib/trace/chart.ts';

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

/** One line for each state, with the ways out of it. */
export function describeChart({ states, edges }: Chart): string[] {
  const waysFrom = (id: string | null): string[] =>
    edges.filter(({ from }) => from === id).map(describeEdge);
  const lines = states.map((state) =>
    [`${describeState(state)}.`, state.description, ...waysFrom(state.id)].join(' ').trim(),
  );
  const fromRoot = waysFrom(null);
  return fromRoot.length > 0 ? [...lines, `In any state: ${fromRoot.join(' ')}`] : lines;
}

function describeState({ name, parent, initial, final, entry }: ChartState): string {
  const facts = [
    parent !== null && `inside ${parent}`,
    initial && 'initial',
    final && 'final',
    entry.length > 0 && `runs ${listed(entry)} on entry`,
  ];
  return [`State ${name}`, ...facts.filter(Boolean)].join(', ');
}

function describeEdge({ to, event, guard }: ChartEdge): string {
  const when = event === '' ? 'At once' : `On ${event}`;
  return `${when}${guard === null ? '' : `, if ${guard}`}, ${to === null ? 'stays' : `goes to ${to}`}.`;
}
