// Answers that are the model's, or each other's, apart from names and layout.
import type { Skeleton } from '#lib/editor/survey/facts.ts';
import { quote } from '#lib/text/input-error.ts';
import { listed } from '#lib/text/phrases.ts';
import { isProject, type Marked, modelOf, starterOf } from './marked.ts';
import { type Job, jobKey } from './marker.ts';
import type { Note } from './notes.ts';
import type { Line } from './roll.ts';

/** By `jobKey`. */
export type Skeletons = Readonly<Record<string, Skeleton | undefined>>;

/** An answer that adds less than this to its starter has too few ways to be written. */
const TELLING_SIZE = 40;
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

function peersNote(subject: string, peers: readonly Line[]): Note {
  const names = peers.slice(0, MOST_NAMED).map(({ name }) => name);
  const more = peers.length > MOST_NAMED ? [`${peers.length - MOST_NAMED} more`] : [];
  const text = `${subject} the same as that of ${listed([...names, ...more])}, apart from names and layout.`;
  return { label: 'Like another’s', text, isConfidential: true };
}

/** What one answer, or a whole hand-in, is compared by. */
interface Print {
  readonly text: string;
  /** How much it adds to the starter. */
  readonly size: number;
  readonly isModel?: boolean;
  readonly exercise?: Marked;
}

function printsOf({ marks }: Line, skeletons: Skeletons): Print[] {
  const prints = marks.flatMap(({ exercise, answer }): Print[] => {
    const [own, starter, model] = [answer?.code, starterOf(exercise), modelOf(exercise)].map(
      (code) => (code === undefined ? undefined : skeletons[jobKey({ exercise, code })]),
    );
    if (!own || !starter) return [];
    const text = `${exercise.id} ${own.text}`;
    return [{ exercise, text, size: own.size - starter.size, isModel: own.text === model?.text }];
  });
  const telling = prints.filter(({ size }) => size >= TELLING_SIZE);
  // Short answers are alike by chance one at a time, but hardly all at once.
  const own = prints.filter(({ isModel }) => !isModel);
  const isWholeTelling = own.reduce((sum, { size }) => sum + size, 0) >= 2 * TELLING_SIZE;
  if (!isWholeTelling || telling.some(({ isModel }) => !isModel)) return telling;
  return [...telling, { text: prints.map(({ text }) => text).join('\n'), size: Infinity }];
}

/** The notes say what is alike, and not why. They change no mark. */
export function withLikeness(lines: readonly Line[], skeletons: Skeletons): Line[] {
  const prints = new Map(lines.map((line) => [line, printsOf(line, skeletons)]));
  const writers = new Map<string, Line[]>();
  for (const [line, own] of prints) {
    for (const { text } of own) writers.set(text, [...(writers.get(text) ?? []), line]);
  }
  const notesOn = (line: Line, { exercise, text, isModel }: Print): Note[] => {
    if (isModel)
      return [{ label: 'Like the model', text: modelNote(exercise!), isConfidential: true }];
    const peers = writers.get(text)!.filter((other) => other !== line);
    const subject = exercise ? `The answer to ${quote(exercise.title)} is` : 'Every answer is';
    return peers.length > 0 ? [peersNote(subject, peers)] : [];
  };
  return lines.map((line) => ({
    ...line,
    notes: [...line.notes, ...prints.get(line)!.flatMap((print) => notesOn(line, print))],
  }));
}
