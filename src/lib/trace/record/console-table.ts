import type { Formatter } from './console.ts';
import { isObject } from './originals.ts';

type Show = (value: unknown) => string;

const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\p{Emoji_Presentation}]/gu;

/** How many columns of a terminal a text takes. */
function widthOf(text: string): number {
  return [...text.replace(/[\p{Mn}\p{Cf}]/gu, '').replace(WIDE, '  ')].length;
}

/** `console.table`, drawn as Node draws it. */
export function printTable(
  data: object,
  wanted: string[] | undefined,
  inspect: Formatter['inspect'],
): string {
  const show: Show = (value) => {
    const isBig = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
    return inspect(value, { depth: isBig ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
  };
  const rows = rowsOf(data, wanted, show);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  const rule = (left: string, middle: string, right: string): string =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const [head, ...body] = rows.map(
    (row) =>
      `│ ${row.map((cell, column) => cell + ' '.repeat(widths[column] - widthOf(cell))).join(' │ ')} │`,
  );
  return [rule('┌', '┬', '┐'), head, rule('├', '┼', '┤'), ...body, rule('└', '┴', '┘')].join('\n');
}

function rowsOf(data: object, wanted: string[] | undefined, show: Show): string[][] {
  if (data instanceof Map) {
    const entries = [...data].map(([key, value], index) => [`${index}`, show(key), show(value)]);
    return [['(iteration index)', 'Key', 'Values'], ...entries];
  }
  if (data instanceof Set) {
    const entries = [...data].map((value, index) => [`${index}`, show(value)]);
    return [['(iteration index)', 'Values'], ...entries];
  }
  const entries: [string, unknown][] = Object.entries(data);
  const records = entries.map(([, value]) => (isObject(value) ? { ...value } : null));
  const columns = wanted ?? Object.keys(Object.assign({}, ...records));
  const hasPlain = records.includes(null);
  const rows = entries.map(([index, value], row) => {
    const record = records[row] as Record<string, unknown> | null;
    const cells = columns.map((name) => (record && name in record ? show(record[name]) : ''));
    return [index, ...cells, ...(hasPlain ? [record ? '' : show(value)] : [])];
  });
  return [['(index)', ...columns, ...(hasPlain ? ['Values'] : [])], ...rows];
}
