import { addressOf } from '#lib/marking/feedback.ts';
import type { Graded } from '#lib/marking/points.ts';

/** What goes back into Canvas or Moodle. */
export interface Returned {
  readonly csv: string;
  /** How many students it gives a mark. */
  readonly marked: number;
  /** Whose feedback goes where in a zip. */
  readonly feedback: readonly (readonly [path: string, line: Graded])[];
  /** Who is left out and why, and anything else to know before importing. */
  readonly remarks: readonly string[];
}

/** Notes that may make a mark wrong, and so are said again as it is sent. */
const DOUBTS = ['Look again', 'Unreadable attempt'];

export const whoIs = (line: Graded): string => (line.name ? addressOf(line) : line.path);

export function noMark(line: Graded): string {
  return `${whoIs(line)} has no mark, so none is written.`;
}

/** Those of one system's lines whose id is theirs alone, and a remark on each of the rest. */
export function uploadedTo(
  system: string,
  lines: readonly Graded[],
): { own: Graded[]; remarks: string[] } {
  const ids = lines.map(({ counted: { uploader } }) =>
    uploader?.system === system ? uploader.id : null,
  );
  const faults = ids.map((id) => {
    if (id === null) return `the file did not come from ${system}’s download`;
    return ids.indexOf(id) === ids.lastIndexOf(id) ? '' : `another name has the same id, ${id}`;
  });
  const remarks = lines.flatMap((line, at) => {
    if (faults[at]) return `${whoIs(line)} is left out: ${faults[at]}.`;
    return line.notes.flatMap(({ label, text }) =>
      DOUBTS.includes(label) ? `${whoIs(line)}: ${text}` : [],
    );
  });
  return { own: lines.filter((_, at) => !faults[at]), remarks };
}
