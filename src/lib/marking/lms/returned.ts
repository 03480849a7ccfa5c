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

export const whoIs = ({ name, path }: Graded): string => name || path;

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
  return {
    own: lines.filter((_, at) => !faults[at]),
    remarks: lines.flatMap((line, at) =>
      faults[at] ? `${whoIs(line)} is left out: ${faults[at]}.` : [],
    ),
  };
}
