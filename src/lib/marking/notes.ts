import type { FileFault } from '#lib/progress/envelope.ts';
import { answersIn, type HandIn, writtenFor } from '#lib/progress/hand-in.ts';
import { quote } from '#lib/text/input-error.ts';
import { LIMITS } from '#lib/trace/limits.ts';
import type { Mark } from './mark.ts';
import { isProject } from './marked.ts';

/** Something about a hand-in that the lecturer should know. */
export interface Note {
  readonly label: string;
  readonly text: string;
  /** It is left out of the student's feedback. */
  readonly isConfidential?: true;
}

export const FAULT_LABELS: Record<FileFault, string> = {
  empty: 'Empty',
  oversized: 'Oversized',
  corrupt: 'Corrupt',
  newer: 'Newer',
  mistaken: 'Wrong file',
  foreign: 'Not a hand-in',
};

const MOST_NAMED = 3;

const isTooLong = (code: string): boolean =>
  new TextEncoder().encode(code).length > LIMITS.sourceBytes;

function lacksWriting({ exercise, answer }: Mark): boolean {
  const work = answer?.work;
  if (!work || !isProject(exercise)) return false;
  return exercise.questions.some((question) => !writtenFor(question, work).trim());
}

/** `known` holds the id of every exercise in the course. */
export function notesOn(handIn: HandIn, marks: readonly Mark[], known: readonly string[]): Note[] {
  const notes: Note[] = [];
  const note = (label: string, names: string[], text: (names: string) => string): void => {
    const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
    const list = names.slice(0, MOST_NAMED).map(quote).join(', ') + more;
    if (list) notes.push({ label, text: text(list) });
  };
  const titles = (test: (mark: Mark) => unknown): string[] =>
    marks.filter(test).map(({ exercise }) => exercise.title);

  if (answersIn(handIn).length === 0) notes.push({ label: 'Empty', text: 'It holds no answers.' });
  note(
    'Outdated',
    titles(({ exercise, answer }) => answer && answer.revision !== exercise.revision),
    (list) => `Written for another edition of ${list}, and marked by today’s tests.`,
  );
  note(
    'Outdated',
    answersIn(handIn)
      .map(({ exercise }) => exercise)
      .filter((id) => !known.includes(id)),
    (list) => `It answers ${list}, which this course does not have.`,
  );
  note(
    'Oversized',
    titles(({ answer }) => answer && isTooLong(answer.code)),
    (list) => `The code for ${list} is over the limit of 1 MB, and was not run.`,
  );
  note(
    'Looping',
    titles(({ standing }) => standing === 'looping'),
    (list) => `${list} ran past a limit and was stopped.`,
  );
  note(
    'Unexplained',
    titles(lacksWriting),
    (list) => `A written question of ${list} has no answer. The mark is for the tests alone.`,
  );
  note(
    'Not tested',
    titles(({ error }) => error),
    (list) => `The checker failed on ${list}: ${marks.find(({ error }) => error)?.error}`,
  );
  return notes;
}
