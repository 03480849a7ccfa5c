import type { Assignment } from '#lib/course/assignments/assignment.ts';
import type { Marked } from './marked.ts';
import { type Mark, testsPassed } from './mark.ts';
import type { Note } from './notes.ts';
import type { Graded } from './points.ts';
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
      inOneCell(notes),
      handIn ? new Date(handIn.savedAt).toISOString() : '',
      path,
    ];
  };
  return [header, ...rows.map(line)];
}

/** One row a student, with the points as the lecturer has left them. */
export function pointCells(lines: readonly Graded[], { items }: Assignment): Cell[][] {
  const parts = items.map(({ id, points }) => `${id}: points of ${points}`);
  const header = [
    'Name',
    'Student ID',
    'Uploader',
    'Points',
    'Out of',
    ...parts,
    'Comment',
    'Notes',
  ];
  const cells = (line: Graded): Cell[] => {
    const { name, handIn, counted, isAnonymous, grade, notes } = line;
    return [
      name,
      isAnonymous ? '' : (handIn?.studentId ?? ''),
      counted.uploader ? `${counted.uploader.system} ${counted.uploader.id}` : '',
      grade.given ?? '',
      grade.of,
      ...items.map(({ id }) => grade.parts[id]?.given ?? ''),
      grade.comment,
      inOneCell(notes),
    ];
  };
  return [header, ...lines.filter(({ name }) => name).map(cells)];
}

function inOneCell(notes: readonly Note[]): string {
  return notes.map(({ label, text }) => `${label}: ${text}`).join(' ');
}

/** The byte order mark is what makes Excel read the file as UTF-8. */
export function writeCsv(rows: readonly (readonly Cell[])[], separator: ',' | ';'): string {
  return `\uFEFF${rows.map((row) => `${row.map((cell) => writeCell(cell, separator)).join(separator)}\r\n`).join('')}`;
}

/** A spreadsheet that wants semicolons wants decimal commas too. */
function writeCell(cell: Cell, separator: ',' | ';'): string {
  if (typeof cell === 'number') return String(cell).replace('.', separator === ';' ? ',' : '.');
  if (cell === '') return cell;
  const text = staysAsWritten(cell) ? cell : `'${cell}`;
  return `"${text.replaceAll('"', '""')}"`;
}
