import type { Chart, ChartPosition, ChartState } from '#lib/trace/chart.ts';
import type { ChartLayout } from './shapes.ts';

export const isWithin = (id: string, outer: string): boolean => `${id}.`.startsWith(`${outer}.`);

/** A state answers to its id, `war.staking`, and to its own name, `staking`. */
export function statesCalled({ states }: Chart, word: string): ChartState[] {
  const exact = states.filter(({ id }) => id === word);
  return exact.length > 0 ? exact : states.filter(({ name }) => name === word);
}

/**
 * The ids of the named states, with all that is inside them and all that they are inside.
 * If no state is named, none is left out.
 */
export function shownStates(chart: Chart, names: readonly string[] = []): Set<string> {
  const named = names.flatMap((name) => statesCalled(chart, name));
  const isShown = (id: string): boolean =>
    named.length === 0 || named.some((one) => isWithin(id, one.id) || isWithin(one.id, id));
  return new Set(chart.states.map(({ id }) => id).filter(isShown));
}

/** Names that make the same cut as these layouts have. */
export function namesOfCut([{ states }]: readonly ChartLayout[]): string[] {
  return states.filter(({ kind }) => kind === 'plain' || kind === 'final').map(({ id }) => id);
}

/** Whether the machine stands in states that these layouts of one cut have. */
export function canShow(
  [{ states }]: readonly ChartLayout[],
  position: ChartPosition | null,
): boolean {
  return (position?.active ?? []).every((id) => states.some((state) => state.id === id));
}

/** What a stub names in place of a state that is left out: `war` for `war.staking`. */
export function outermostLeftOut(
  { states }: Chart,
  shown: ReadonlySet<string>,
  id: string,
): ChartState | undefined {
  return states.find((state) => !shown.has(state.id) && isWithin(id, state.id));
}
