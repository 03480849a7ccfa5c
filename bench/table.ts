/** A row is keyed by its columns' titles. */
export type Row = Readonly<Record<string, string>>;

export function figure(value: number, unit = ''): string {
  const digits = value >= 100 ? 3 : 2;
  return value.toLocaleString('en', { maximumSignificantDigits: digits }) + unit;
}

export const milliseconds = (value: number): string => figure(value, ' ms');
export const times = (ratio: number): string => figure(ratio, '×');

/** Markdown, laid out as Prettier would. */
export function table(rows: readonly Row[]): string {
  const titles = Object.keys(rows[0]);
  const widths = titles.map((title) =>
    Math.max(title.length, ...rows.map((row) => row[title].length)),
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  const body = rows.map((row) => titles.map((title) => row[title]));
  return [titles, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('\n');
}
