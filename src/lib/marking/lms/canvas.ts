import Papa from 'papaparse';
import type { Graded } from '#lib/marking/points.ts';
import { wordsIn } from '#lib/marking/uploader.ts';
import { InputError, quote } from '#lib/text/input-error.ts';
import { noMark, type Returned, uploadedTo, whoIs } from './returned.ts';

/** Canvas drops a column whose heading holds one of these. */
const RESERVED = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade)/;

/** Canvas takes the first two numbers in a file's name for the student and the upload. */
function feedbackPath({ counted: { uploader } }: Graded): string {
  const { name, id, attachment } = uploader!;
  return `${wordsIn(name).join('').replace(/\d/g, '') || 'anon'}_${id}_${attachment}_feedback.txt`;
}

/** `column` is the assignment's name in Canvas, and `outOf` its points. */
export function forCanvas(lines: readonly Graded[], column: string, outOf: number): Returned {
  if (!column.trim()) throw new InputError('Type the assignment’s name as it is in Canvas.');
  const reserved = RESERVED.exec(column)?.[0];
  if (reserved)
    throw new InputError(
      `Canvas ignores a column with ${quote(reserved)} in its name. Rename the assignment.`,
    );
  const { own, remarks } = uploadedTo('Canvas', lines);
  const known = own.filter(({ counted }) => /^\d+$/.test(counted.uploader!.id));
  for (const line of own) {
    if (!known.includes(line))
      remarks.push(
        `${whoIs(line)} is left out: anonymous grading hides the id that Canvas’s import needs.`,
      );
    else if (line.grade.given === null) remarks.push(noMark(line));
  }
  // A blank would erase a mark that Canvas has. And where it does not know an id, it goes by the
  // name: so that is the uploader's, never what a student typed.
  const rows = known.flatMap(({ counted: { uploader }, grade: { given } }) =>
    given === null ? [] : [[uploader!.name || 'anon', uploader!.id, '', given]],
  );
  const head = [
    ['Student', 'ID', 'Section', column.trim()],
    ['Points Possible', '', '', outOf],
  ];
  return {
    // With a byte order mark, older versions cannot read the first cell.
    csv: `${Papa.unparse([...head, ...rows], { escapeFormulae: true })}\r\n`,
    marked: rows.length,
    feedback: known.flatMap((line) =>
      line.counted.uploader!.attachment ? [[feedbackPath(line), line] as const] : [],
    ),
    remarks,
  };
}
