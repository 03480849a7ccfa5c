import type { GapRow, LineRow } from './rows.ts';

type Row = LineRow | GapRow;

const MOST_SKIPPED = 3;
const MOST_LINES = 16;

function gap(rows: readonly LineRow[], remark = ''): GapRow[] {
  if (rows.length === 0) return [];
  const [first, last] = [rows[0].line, rows.at(-1)!.line];
  const text = `${first === last ? `line ${first}` : `lines ${first} to ${last}`}${remark}`;
  return [{ kind: 'gap', line: first, text }];
}

/** Long stretches that the call went past become one row each. */
function withoutSkipped(rows: readonly LineRow[]): Row[] {
  const folded: Row[] = [];
  for (let first = 0, end = 1; first < rows.length; first = end++) {
    while (rows[first].isSkipped && rows[end]?.isSkipped) end++;
    const stretch = rows.slice(first, end);
    folded.push(...(stretch.length > MOST_SKIPPED ? gap(stretch, ' did not run') : stretch));
  }
  return folded;
}

/** A call that has returned shows the way that it went. */
export function foldFinished(rows: readonly LineRow[]): Row[] {
  const ran = rows.filter(({ isSkipped }) => !isSkipped);
  const first = ran.length > MOST_LINES ? rows.indexOf(ran.at(-MOST_LINES)!) : 0;
  return [...gap(rows.slice(0, first)), ...withoutSkipped(rows.slice(first))];
}

/** A call in progress shows the lines within `reach` of where it stands. */
export function foldAround(rows: readonly LineRow[], reach: number, marksGaps: boolean): Row[] {
  const from = rows.findIndex(({ mood }) => mood) - reach;
  const to = rows.findLastIndex(({ mood }) => mood) + 1 + reach;
  if (!marksGaps) return rows.slice(Math.max(from, 0), to);
  // A gap of one line would take the room that it saves.
  const [first, end] = [from > 1 ? from : 0, to < rows.length - 1 ? to : rows.length];
  return [...gap(rows.slice(0, first)), ...rows.slice(first, end), ...gap(rows.slice(end))];
}
