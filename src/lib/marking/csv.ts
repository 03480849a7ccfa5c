type Cell = string | number;

/** A spreadsheet would run this as a formula, or rewrite it: `007`, or 16 digits. */
const NOT_LEFT_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^0\d+$|^\d{12,}$/;

/** The byte order mark is what makes Excel read the file as UTF-8. */
export function writeCsv(rows: readonly (readonly Cell[])[], separator: ',' | ';'): string {
  return `\uFEFF${rows.map((row) => `${row.map(writeCell).join(separator)}\r\n`).join('')}`;
}

function writeCell(cell: Cell): string {
  if (typeof cell === 'number' || cell === '') return String(cell);
  const text = NOT_LEFT_AS_TEXT.test(cell) ? `'${cell}` : cell;
  return `"${text.replaceAll('"', '""')}"`;
}
