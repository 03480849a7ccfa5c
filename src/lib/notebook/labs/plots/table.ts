import type { Plot } from '#lib/notebook/labs/report.ts';

/** A plot's text twin: a row of headings, then rows that each begin with their own. */
export function tableOf(plot: Plot): string[][] {
  if (plot.kind === 'matrix') {
    const { down, rows, columns, marks } = plot;
    const cell = (row: number, column: number): string => marks[row * columns.length + column].text;
    const body = rows.map((label, row) => [label, ...columns.map((_, at) => cell(row, at))]);
    return [[down, ...columns], ...body];
  }
  if (plot.kind === 'lines') {
    const { across, xs, lines } = plot;
    const at = (x: number): string[] =>
      lines.map(({ marks }) => marks.find((mark) => mark.x === x)?.text ?? '');
    return [[across, ...lines.map(({ label }) => label)], ...xs.map((x) => [`${x}`, ...at(x)])];
  }
  const { across, measures, expects, marks } = plot;
  const rows = marks.map(({ label, text, expected }) => [label, text, expected?.text ?? '']);
  return [[across, measures, expects ?? ''], ...rows].map((row) => row.slice(0, expects ? 3 : 2));
}
