import { statesCalled } from '#lib/diagrams/statechart/cut.ts';
import { quote } from '#lib/text/input-error.ts';
import { freshSeed, readInteger } from '#lib/random/seed.ts';
import { DEFAULT_SEED, type Exhibit, type Values } from './exhibit.ts';
import type { PaneName } from './panes.ts';
import { PANE_NAMES } from './plugged.ts';
import { unknownName } from './reading/focus-names.ts';

/** What the query of a `/debug/` address asks for. */
export interface Address {
  readonly values: Values;
  readonly step?: number;
  readonly panes?: readonly PaneName[];
  readonly focus?: readonly string[];
  readonly parts?: true;
  /** The states that the chart is cut down to. */
  readonly states?: readonly string[];
  /** What could not be read, and was left out. The program's own values are checked when it runs. */
  readonly problems: readonly string[];
}

function valueNames({ setup }: Exhibit): string[] {
  return [
    'seed',
    ...(setup?.fields ?? []).map(({ name }) => name),
    ...(setup?.play ? ['moves'] : []),
    'inputs',
  ];
}

export function readAddress(query: URLSearchParams, exhibit: Exhibit): Address {
  const problems: string[] = [];
  const values: Record<string, string> = exhibit.program.machine
    ? { seed: String(freshSeed()) }
    : {};
  for (const name of valueNames(exhibit)) if (query.get(name)) values[name] = query.get(name)!;

  const stepText = query.get('step')?.trim();
  // A step beyond the end opens the end, however far beyond.
  let step = stepText
    ? (readInteger(stepText) ?? (/^\d+$/.test(stepText) ? Infinity : -1))
    : undefined;
  if (step !== undefined && step < 0) {
    problems.push(`${quote(stepText!)} is not a step. Use a whole number from 0 up.`);
    step = undefined;
  }

  const listed = (name: string): string[] => query.get(name)?.match(/[^\s,]+/g) ?? [];
  const asked = listed('panes');
  // A few panes are set out in the order that they are named.
  const panes = [...new Set(asked)].flatMap((word) => PANE_NAMES.filter((name) => name === word));
  for (const name of asked.filter((name) => !panes.includes(name as PaneName))) {
    problems.push(`${quote(name)} is not a pane. The panes are ${PANE_NAMES.join(', ')}.`);
  }

  const names = listed('focus');
  const focus = names.filter((name) => !unknownName(exhibit.program, name));
  for (const name of names.filter((name) => !focus.includes(name))) {
    problems.push(
      `${quote(name)} is no file, class or function of this program. For every step, use focus=all.`,
    );
  }

  const chart = exhibit.drawnChart?.chart;
  const states = listed('states').filter((name) => chart && statesCalled(chart, name).length > 0);
  for (const name of listed('states').filter((name) => !states.includes(name))) {
    problems.push(`${quote(name)} is no state of this program.`);
  }
  const some = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
  const parts = query.get('parts') === '1' || undefined;
  return {
    values,
    step,
    panes: some(panes),
    focus: some(focus),
    parts,
    states: some(states),
    problems,
  };
}

/** What a debugger has on screen. */
export interface Shown extends Pick<Address, 'values' | 'step' | 'panes' | 'focus' | 'states'> {
  readonly exhibit: Exhibit;
  readonly parts?: boolean;
}

/** The query that opens the same again. */
export function queryOf({ exhibit, values, step, panes, focus, parts, states }: Shown): string {
  // A figure with no seed has the default one, but an address with none is given a new one.
  const seeded = exhibit.program.machine ? { seed: DEFAULT_SEED, ...values } : values;
  const cut = { ...seeded, states: states?.join(',') ?? '' };
  return writeQuery(cut, step, panes, focus) + (parts ? '&parts=1' : '');
}

export function writeQuery(
  values: Values,
  step?: number,
  panes?: readonly PaneName[],
  focus?: readonly string[],
): string {
  const parts = {
    ...values,
    step: step?.toString(),
    panes: panes?.join(','),
    focus: focus?.join(','),
  };
  const given = Object.entries(parts).filter((part): part is [string, string] => !!part[1]);
  // Colons, commas and slashes are safe in a query, and far easier to read than their escapes.
  return `?${new URLSearchParams(given)}`.replace(/%(3A|2C|2F)/g, decodeURIComponent);
}
