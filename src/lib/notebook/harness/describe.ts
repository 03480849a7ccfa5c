import type { Shown } from './test-report.ts';
import { snapshot, type Snapshot } from './snapshot.ts';

const DEEPEST = 6;

/** For reading only: what lies deep is left out. */
export function textOf({ kind, text, parts }: Snapshot, depth = 0): string {
  if (kind === 'atom') return text;
  if (depth === DEEPEST) return '…';
  const texts = [...parts].map(
    ([key, part]) => (kind === 'fields' ? `${key}: ` : '') + textOf(part, depth + 1),
  );
  return kind === 'fields' ? `{ ${texts.sort().join(', ')} }` : `[${texts.join(', ')}]`;
}

function itemsOf({ kind, parts }: Snapshot): Snapshot[] | undefined {
  return kind === 'atom' || kind === 'fields' ? undefined : [...parts.values()];
}

function rowsOf(value: Snapshot): Shown['rows'] {
  const isRow = (row: Snapshot): boolean => itemsOf(row)?.every(({ isFace }) => isFace) ?? false;
  const facesIn = (row: Snapshot): string[] => itemsOf(row)!.map(({ text }) => text);
  if (value.isFace) return [[value.text]];
  if (isRow(value)) return [facesIn(value)];
  const rows = itemsOf(value);
  return rows?.every(isRow) ? rows.map(facesIn) : undefined;
}

export function shownOf(value: Snapshot): Shown {
  return { text: textOf(value), rows: rowsOf(value) };
}

/** Anything iterable is its items in order. */
export function describe(value: unknown): Shown {
  return shownOf(snapshot(value));
}
