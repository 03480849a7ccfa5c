import type { Marked } from './marked.ts';
import { type Mark, testsPassed } from './mark.ts';
import { type Row, scoreOf } from './sheet.ts';
import { staysAsWritten } from './spreadsheet.ts';

type Cell = string | number;

/** The results as a spreadsheet's cells. What was not tested is blank, never 0. */
export function cellsOf(rows: readonly Row[], exercises: readonly Marked[]): Cell[][] {
  const ids = exercises.map(({ id }) => id);
  const tests = exercises.map(({ id, tests }) => `${id}: tests passed of ${tests.length}`);
  const header = [
    'Name',
    'Student ID',
    'Passed',
    'Out of',
    ...ids,
    ...tests,
    'Notes',
    'Saved',
    'File',
  ];
  const line = (row: Row): Cell[] => {
    const { handIn, marks, notes, path } = row;
    const each = (cell: (mark: Mark) => number): Cell[] =>
      ids.map((_, at) => (marks[at] && marks[at].standing !== 'untested' ? cell(marks[at]) : ''));
    return [
      handIn?.name ?? '',
      handIn?.studentId ?? '',
      scoreOf(row) ?? '',
      marks.length || '',
      ...each(({ standing }) => Number(standing === 'passed')),
      ...each(testsPassed),
      notes.map(({ label, text }) => `${label}: ${text}`).join(' '),
      handIn ? new Date(handIn.savedAt).toISOString() : '',
      path,
    ];
  };
  return [header, ...rows.map(line)];
}

/** The byte order mark is what makes Excel read the file as UTF-8. */
export function writeCsv(rows: readonly (readonly Cell[])[], separator: ',' | ';'): string {
  return `\uFEFF${rows.map((row) => `${row.map(writeCell).join(separator)}\r\n`).join('')}`;
}

function writeCell(cell: Cell): string {
  if (typeof cell === 'number' || cell === '') return String(cell);
  const text = staysAsWritten(cell) ? cell : `'${cell}`;
  return `"${text.replaceAll('"', '""')}"`;
}
