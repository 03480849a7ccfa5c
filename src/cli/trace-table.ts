import type { Row } from './trace-rows.ts';

const WIDEST_PADDING = 40;

/** A trace table for people: a column for each variable that any row has, then the watches. */
export function* traceTable(rows: readonly Row[]): Generator<string> {
  const variables = new Set(rows.flatMap((row) => Object.keys(row.variables)));
  const watches = Object.keys(rows[0].watches);
  const head = ['step', 'line', 'in', ...variables, ...watches];
  const body = rows.map((row) => [
    String(row.step),
    String(row.line),
    row.stack[0],
    ...[...variables].map((name) =>
      Object.hasOwn(row.variables, name) ? row.variables[name] : '',
    ),
    ...watches.map((expression) => row.watches[expression]),
  ]);
  const widths = head.map((title, column) => {
    const widest = body.reduce((most, cells) => Math.max(most, cells[column].length), 0);
    return Math.max(title.length, Math.min(widest, WIDEST_PADDING));
  });
  const line = (cells: string[]): string => {
    const padded = cells.map((cell, column) => cell.replace(/\n/g, ' ').padEnd(widths[column]));
    return `${padded.join('  ').trimEnd()}\n`;
  };
  yield line(head);
  yield line(widths.map((width) => '─'.repeat(width)));
  for (const [row, cells] of body.entries()) {
    yield line(cells);
    yield* partLines(rows[row].parts ?? []);
  }
}

function partLines(parts: NonNullable<Row['parts']>): string[] {
  const texts = parts.map(({ text }) => text.replace(/\s*\n\s*/g, ' '));
  const widest = texts.reduce((most, text) => Math.max(most, text.length), 0);
  const width = Math.min(widest, WIDEST_PADDING);
  return parts.map(({ value }, index) => `      ${texts[index].padEnd(width)}  → ${value}\n`);
}
