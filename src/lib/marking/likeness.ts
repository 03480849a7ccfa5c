// Answers that are the model's, or each other's, apart from names and layout.
import type { Skeleton } from '#lib/editor/survey/facts.ts';
import { quote } from '#lib/text/input-error.ts';
import { listed } from '#lib/text/phrases.ts';
import type { Mark } from './mark.ts';
import { isProject, type Marked, modelOf, starterOf } from './marked.ts';
import { type Job, jobKey } from './marker.ts';
import type { Note } from './notes.ts';
import type { Line } from './roll.ts';

/** By `jobKey`. */
export type Skeletons = Readonly<Record<string, Skeleton | undefined>>;

/** An answer that adds less than this to its starter has too few ways to be written. */
export const TELLING_SIZE = 40;
const MOST_NAMED = 3;

/** What answers are compared with. */
export function referenceJobs(exercise: Marked): Job[] {
  const codes = [starterOf(exercise), modelOf(exercise)];
  return codes.flatMap((code) => (code === undefined ? [] : { exercise, code }));
}

function modelNote(exercise: Marked): string {
  const same = `The answer to ${quote(exercise.title)} is the same as the course’s solution, apart from names and layout.`;
  if (exercise.isWithheld) return same;
  const reorders = !isProject(exercise) && exercise.reorder;
  return `${same} ${reorders ? 'Reordering the lines gives that solution.' : 'The course shows that solution.'}`;
}

function peersNote({ title }: Marked, peers: readonly Line[]): string {
  const names = peers.slice(0, MOST_NAMED).map(({ name }) => name);
  const more = peers.length > MOST_NAMED ? [`${peers.length - MOST_NAMED} more`] : [];
  return `The answer to ${quote(title)} is the same as that of ${listed([...names, ...more])}, apart from names and layout.`;
}

/** The notes say what is alike, and not why. They change no mark. */
export function withLikeness(lines: readonly Line[], skeletons: Skeletons): Line[] {
  const skeletonOf = (exercise: Marked, code?: string): Skeleton | undefined =>
    code === undefined ? undefined : skeletons[jobKey({ exercise, code })];
  const keyOf = ({ exercise, answer }: Mark, code = answer?.code): string | undefined => {
    const [own, starter] = [skeletonOf(exercise, code), skeletonOf(exercise, starterOf(exercise))];
    const tells = own && starter && own.size - starter.size >= TELLING_SIZE;
    return tells ? `${exercise.id} ${own.text}` : undefined;
  };
  const writers = new Map<string | undefined, Line[]>();
  for (const line of lines) {
    for (const key of line.marks.map((mark) => keyOf(mark))) {
      if (key) writers.set(key, [...(writers.get(key) ?? []), line]);
    }
  }
  const notesOn = (line: Line, mark: Mark): Note[] => {
    const [key, model] = [keyOf(mark), modelOf(mark.exercise)];
    if (key && model !== undefined && key === keyOf(mark, model)) {
      return [{ label: 'Like the model', text: modelNote(mark.exercise), isConfidential: true }];
    }
    const peers = writers.get(key)?.filter((other) => other !== line) ?? [];
    if (peers.length === 0) return [];
    return [
      { label: 'Like another’s', text: peersNote(mark.exercise, peers), isConfidential: true },
    ];
  };
  return lines.map((line) => ({
    ...line,
    notes: [...line.notes, ...line.marks.flatMap((mark) => notesOn(line, mark))],
  }));
}
