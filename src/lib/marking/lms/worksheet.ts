// Moodle's grading worksheet. Its headings are in the lecturer's language, so it is read by its shape.
import Papa from 'papaparse';
import { FileError } from '#lib/progress/envelope.ts';
import { readText, whyInexact } from '#lib/text/decode.ts';

export interface Worksheet {
  readonly text: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The places of two columns. There are no comments where the assignment has them turned off. */
  readonly grade: number;
  readonly comments?: number;
  readonly maximum: number;
  readonly decimalMark: string;
}

/** `Participant 1041` */
const IDENTIFIER = /^\D+(\d+)$/;
const NUMBER = /^\d+([.,]\d+)?$/;
/** The times of the submission and then of the grade. The comments come next. */
const MODIFIED = /^'?-$|\d[:.]\d\d/;

export const participantIn = ([identifier]: readonly string[]): string | undefined =>
  IDENTIFIER.exec(identifier.trim())?.[1];

export function parseWorksheet(text: string): Worksheet {
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    skipEmptyLines: 'greedy',
  });
  const [headings = [], ...rows] = data;
  const header = headings.map((heading) => heading.trim());
  if (header.length < 4 || !rows.some(participantIn)) {
    throw new FileError(
      'foreign',
      'This is not Moodle’s grading worksheet, whose first column has “Participant 1” and so on.',
    );
  }
  const odd = rows.findIndex((row) => row.length !== header.length || !participantIn(row));
  if (odd >= 0 || errors.length > 0) {
    const row = (odd >= 0 ? odd : rows.length - 1) + 2;
    throw new FileError(
      'corrupt',
      `Row ${row} of the worksheet is cut short or altered. Download it again.`,
    );
  }
  const all = (column: number, test: (cell: string) => boolean): boolean =>
    rows.every((row) => test(row[column].trim()));
  // The grade stands before the maximum, which is the same number in every row.
  const grade = header.findLastIndex(
    (_, at) =>
      at > 0 &&
      at + 2 < header.length &&
      all(at, (cell) => cell === '' || NUMBER.test(cell)) &&
      all(at + 1, (cell) => NUMBER.test(cell) && cell === rows[0][at + 1].trim()),
  );
  const maximum = grade < 0 ? '0' : rows[0][grade + 1].trim();
  if (!/[1-9]/.test(maximum)) {
    throw new FileError(
      'mistaken',
      'This worksheet has no maximum grade that is one number in every row, or a grade that is no number. In Moodle, set the assignment’s grade type to Point, and download it again.',
    );
  }
  const dated = [...header.keys()].filter(
    (at) => at > grade + 1 && all(at, (cell) => MODIFIED.test(cell)),
  );
  const comments = (dated[1] ?? dated[0]) + 1;
  return {
    ...{ text, header, rows, grade },
    comments: header[comments] ? comments : undefined,
    maximum: Number(maximum.replace(',', '.')),
    decimalMark: maximum.includes(',') ? ',' : '.',
  };
}

export function readWorksheet(bytes: Uint8Array): Worksheet {
  const reading = readText(bytes);
  if (reading.isExact) return parseWorksheet(reading.text);
  throw new FileError(
    'corrupt',
    `The file ${whyInexact(reading)} Download the worksheet again, and add it without opening it.`,
  );
}
