import { isProject, type Marked } from './marked.ts';
import { answersIn, type HandIn } from '#lib/progress/hand-in.ts';
import type { Received } from './intake.ts';
import { type Mark, markOf } from './mark.ts';
import { type Findings, type Job, jobKey } from './marker.ts';
import { FAULT_LABELS, type Note, notesOn } from './notes.ts';

/** One file's line in the results. An unreadable file or an exact copy has no marks. */
export interface Row {
  readonly path: string;
  readonly handIn?: HandIn;
  readonly marks: readonly Mark[];
  readonly notes: readonly Note[];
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

const collator = new Intl.Collator(undefined, { numeric: true });

/** Students by name, each one's latest hand-in first, and then the files that could not be read. */
export function sheetOf(received: readonly Received[], scheme: Scheme): Row[] {
  const read = received
    .filter((each) => 'handIn' in each)
    .sort(
      ({ handIn: a }, { handIn: b }) => collator.compare(a.name, b.name) || b.savedAt - a.savedAt,
    );
  const byStudent = new Map<string, Read[]>();
  for (const each of read) {
    const who = `${each.handIn.name}\n${each.handIn.studentId}`.toLowerCase();
    // Different names, and different answers, can be misread alike.
    const key = each.misread ? String(byStudent.size) : who;
    byStudent.set(key, [...(byStudent.get(key) ?? []), each]);
  }
  const unread = received
    .filter((each) => 'fault' in each)
    .map(({ path, fault, message, misread }) => ({
      path,
      marks: [],
      notes: [...encodingNotes(misread), { label: FAULT_LABELS[fault], text: message }],
    }));
  return [...[...byStudent.values()].flatMap((files) => rowsOf(files, scheme)), ...unread];
}

/** Hand-ins that differ are all marked, since two students may share a name. */
function rowsOf(files: Read[], { exercises, known, findings }: Scheme): Row[] {
  files.sort((a, b) => b.handIn.savedAt - a.handIn.savedAt);
  const texts = files.map(({ handIn }) => JSON.stringify(answersIn(handIn)));
  const versions = new Set(texts).size;
  return files.map(({ path, handIn, misread }, index) => {
    const first = texts.indexOf(texts[index]);
    if (first < index) {
      const text = `The same work as ${files[first].path}, so it is not marked again.`;
      return { path, handIn, marks: [], notes: [{ label: 'Duplicate', text }] };
    }
    const marks = exercises.map((exercise) => {
      const answer = answersIn(handIn).find(
        (each) => each.exercise === exercise.id && !!each.work === isProject(exercise),
      );
      return markOf(exercise, answer, answer && findings[jobKey({ exercise, code: answer.code })]);
    });
    const which = index === 0 ? 'The latest' : 'An earlier one';
    const text = `${which} of ${versions} different hand-ins under this name.`;
    const repeated = versions > 1 ? [{ label: 'Duplicate', text }] : [];
    const notes = [...encodingNotes(misread), ...repeated, ...notesOn(handIn, marks, known)];
    return { path, handIn, marks, notes };
  });
}

function encodingNotes(misread: Received['misread']): Note[] {
  return misread ? [{ label: 'Encoding', text: misread.message }] : [];
}

export function isStudent(row: Row): row is Student {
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
