import { isProject, isUntouched, type Marked } from './marked.ts';
import { answersIn, type HandIn } from '#lib/progress/hand-in.ts';
import type { Received } from './intake.ts';
import { type Mark, markOf } from './mark.ts';
import { type Findings, type Job, jobKey } from './marker.ts';
import { FAULT_LABELS, type Note, notesOn } from './notes.ts';
import type { Grade } from './points.ts';
import { uploaderKey, uploadersOf } from './uploader.ts';

/** One file's line in the results. An unreadable file or an exact copy has no marks. */
export interface Row {
  readonly path: string;
  readonly handIn?: HandIn;
  readonly marks: readonly Mark[];
  readonly notes: readonly Note[];
  /** A line of the roll, which stands for a student, has these too. */
  readonly name?: string;
  readonly grade?: Grade;
}

export type Student = Row & { readonly handIn: HandIn };
type Read = Extract<Received, { handIn: HandIn }>;

export interface Scheme {
  /** The exercises that count. */
  readonly exercises: readonly Marked[];
  /** The id of every exercise in the course. */
  readonly known: readonly string[];
  readonly findings: Findings;
}

export const collator = new Intl.Collator(undefined, { numeric: true });

/** Students by name, each one's latest hand-in first, and then the files that could not be read. */
export function sheetOf(received: readonly Received[], scheme: Scheme): Row[] {
  const read = received
    .filter((each) => 'handIn' in each)
    .sort(
      ({ handIn: a }, { handIn: b }) => collator.compare(a.name, b.name) || b.savedAt - a.savedAt,
    );
  const byStudent = new Map<string, Read[]>();
  const uploaders = uploadersOf(received);
  for (const each of read) {
    const uploader = uploaders.get(each);
    const who = (uploader ? uploaderKey(uploader) : '') + signatureOf(each.handIn);
    // Different names, and different answers, can be misread alike.
    const key = each.misread ? String(byStudent.size) : who;
    byStudent.set(key, [...(byStudent.get(key) ?? []), each]);
  }
  const unread = received.filter((each) => 'fault' in each).map((each) => rowOf(each, scheme));
  return [...[...byStudent.values()].flatMap((files) => rowsOf(files, scheme)), ...unread];
}

/** Who the student says that they are. */
export const signatureOf = ({ name, studentId }: HandIn): string =>
  `${name}\n${studentId}`.toLowerCase();

/** Hand-ins that differ are all marked, since two students may share a name. */
function rowsOf(files: Read[], scheme: Scheme): Row[] {
  files.sort((a, b) => b.handIn.savedAt - a.handIn.savedAt);
  const texts = files.map(({ handIn }) => JSON.stringify(answersIn(handIn)));
  const versions = new Set(texts).size;
  return files.map((file, index) => {
    const first = texts.indexOf(texts[index]);
    if (first < index) {
      const text = `The same work as ${files[first].path}, so it is not marked again.`;
      return {
        path: file.path,
        handIn: file.handIn,
        marks: [],
        notes: [{ label: 'Duplicate', text }],
      };
    }
    const which = index === 0 ? 'The latest' : 'An earlier one';
    const text = `${which} of ${versions} different hand-ins under this name.`;
    return rowOf(file, scheme, versions > 1 ? [{ label: 'Duplicate', text }] : []);
  });
}

export function rowOf(
  file: Received,
  { exercises, known, findings }: Scheme,
  more: Note[] = [],
): Row {
  const { path, misread } = file;
  const notes = [...(misread ? [{ label: 'Encoding', text: misread.message }] : []), ...more];
  if ('fault' in file) {
    return {
      path,
      marks: [],
      notes: [...notes, { label: FAULT_LABELS[file.fault], text: file.message }],
    };
  }
  const [{ handIn }, answers] = [file, answersIn(file.handIn)];
  const marks = exercises.map((exercise) => {
    const answer = answers.find(
      (each) => each.exercise === exercise.id && !!each.work === isProject(exercise),
    );
    if (!answer || isUntouched(exercise, answer.code)) return markOf(exercise);
    return markOf(exercise, answer, findings[jobKey({ exercise, code: answer.code })]);
  });
  return { path, handIn, marks, notes: [...notes, ...notesOn(handIn, marks, known)] };
}

export function isStudent<Each extends Row>(row: Each): row is Each & Student {
  return row.handIn !== undefined && row.marks.length > 0;
}

/** How many exercises passed, or null until every answer has been tested. */
export function scoreOf({ marks }: Row): number | null {
  if (marks.length === 0 || marks.some(({ standing }) => standing === 'untested')) return null;
  return marks.filter(({ standing }) => standing === 'passed').length;
}

export function untestedJobs(rows: readonly Row[]): Job[] {
  const jobs = rows
    .flatMap(({ marks }) => marks)
    .filter(({ standing }) => standing === 'untested')
    .map(({ exercise, answer }) => ({ exercise, code: answer!.code }));
  return [...new Map(jobs.map((job) => [jobKey(job), job])).values()];
}

export const nameOf = ({ name, handIn }: Row): string => name ?? handIn?.name ?? '';
