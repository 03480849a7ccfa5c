import Papa from 'papaparse';
import { escapeHtml } from '#lib/course/html.ts';
import type { Graded } from '#lib/marking/points.ts';
import { isFormula } from '#lib/marking/spreadsheet.ts';
import { wordsIn } from '#lib/marking/uploader.ts';
import { counted } from '#lib/text/phrases.ts';
import { noMark, type Returned, uploadedTo, whoIs } from './returned.ts';
import { participantIn, type Worksheet } from './worksheet.ts';

type Cells = readonly string[];

/** Moodle takes punctuation out of a folder's name. */
const letters = (name: string): string => wordsIn(name).join('');

/** A group's number may be some student's too, so the name must agree as well. */
function isOwnRow(row: Cells, { counted: { uploader } }: Graded): boolean {
  const { id, name } = uploader!;
  if (participantIn(row) !== id) return false;
  // Under anonymous marking the folder is named as the first cell is.
  const names = [row[0].replace(/\d+\s*$/, ''), row[1]].map(letters);
  // An older Moodle puts the student's group in front, with a hyphen.
  const endings = name.split('-').map((_, at, parts) => letters(parts.slice(at).join('')));
  return names.some((each) => each !== '' && endings.includes(each));
}

function isMemberRow(row: Cells, { counted: { uploader } }: Graded, { grade }: Worksheet): boolean {
  const name = uploader!.name.normalize();
  return (
    name !== '' &&
    row.slice(2, grade).some(
      (cell) =>
        cell
          .replaceAll('_', ' ')
          .replace(/[&<>"`|':\\/]/g, '')
          .normalize() === name,
    )
  );
}

function filled(row: Cells, { grade }: Graded, worksheet: Worksheet): Cells {
  const cells = [...row];
  if (grade.given !== null) {
    const scaled = Math.round((grade.given / grade.of) * worksheet.maximum * 100) / 100;
    cells[worksheet.grade] = String(Math.min(scaled, worksheet.maximum)).replace(
      '.',
      worksheet.decimalMark,
    );
  }
  // Moodle shows a comment as HTML. With none here, one that it already has is left alone.
  if (worksheet.comments !== undefined && grade.comment.trim()) {
    cells[worksheet.comments] =
      `<p>${escapeHtml(grade.comment.trim()).replace(/\r?\n/g, '<br>')}</p>`;
  }
  return cells;
}

/** A student's name or typed text must not run if the file is opened. Moodle reads neither back. */
function asText(row: Cells, { comments }: Worksheet): Cells {
  return row.map((cell, at) =>
    at !== comments && cell !== '-' && isFormula(cell) ? `'${cell}` : cell,
  );
}

/** Fills in the worksheet that Moodle gave, and leaves the rows of other students as they were. */
export function forMoodle(lines: readonly Graded[], worksheet: Worksheet, outOf: number): Returned {
  const { own, remarks } = uploadedTo('Moodle', lines);
  const [rows, feedback] = [[...worksheet.rows], [] as [string, Graded][]];
  const matches = own.map((line) => {
    const places = [...rows.keys()];
    const personal = places.filter((at) => isOwnRow(rows[at], line));
    if (personal.length > 0) return { line, isGroup: false, places: personal };
    const members = places.filter((at) => isMemberRow(rows[at], line, worksheet));
    return { line, isGroup: true, places: members };
  });
  const claims = matches.flatMap(({ places }) => places);
  const absent = rows.length - new Set(claims).size;
  let marked = 0;
  for (const { line, isGroup, places } of matches) {
    const { name, id } = line.counted.uploader!;
    if (places.length === 0) {
      remarks.push(
        `${whoIs(line)} is left out: no row of the worksheet has that name and the number ${id}. Is it this assignment’s?`,
      );
    } else if (places.some((at) => claims.indexOf(at) !== claims.lastIndexOf(at))) {
      remarks.push(
        `${whoIs(line)} is left out: another hand-in fits the same row of the worksheet.`,
      );
    } else {
      for (const at of places) rows[at] = filled(rows[at], line, worksheet);
      if (line.grade.given === null) remarks.push(noMark(line));
      else marked += places.length;
      if (isGroup)
        remarks.push(
          `${name} is a group: its ${counted(places.length, 'member')} get the mark and comment, but no feedback file.`,
        );
      // The import skips a name that begins with a dot or a tilde.
      else
        feedback.push([
          `${name.replace(/^[.~]+/, '')}_${id}_assignsubmission_file/feedback.txt`,
          line,
        ]);
    }
  }
  if (absent > 0)
    remarks.push(`Rows of the worksheet with no hand-in, left as they were: ${absent}.`);
  if (worksheet.maximum !== outOf)
    remarks.push(
      `Moodle marks out of ${worksheet.maximum}, so the points out of ${outOf} are scaled to that.`,
    );
  const table = [worksheet.header, ...rows.map((row) => asText(row, worksheet))];
  return { csv: `\uFEFF${Papa.unparse(table as string[][])}\r\n`, marked, feedback, remarks };
}
