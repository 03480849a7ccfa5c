// The class, with one line for each student. `sheet.ts` has one for each file.
import type { Assignment } from '#lib/course/assignments/assignment.ts';
import { answersIn } from '#lib/progress/hand-in.ts';
import type { Received } from './intake.ts';
import { notesOnUpload } from './upload-notes.ts';
import { collator, type Row, rowOf, type Scheme, signatureOf } from './sheet.ts';
import { isAnonymous, namesAgree, type Uploader, uploaderKey, uploadersOf } from './uploader.ts';

export interface Attempt {
  /** Tells it from the student's other files, in a marking file too. */
  readonly id: string;
  readonly file: Received;
  readonly uploader?: Uploader;
  /** The key that it would have, had the lecturer not given it to this uploader. */
  readonly joinedFrom?: string;
}

/** Its path, hand-in and marks are those of the attempt that counts. */
export interface Line extends Row {
  readonly key: string;
  /** Empty for a file that cannot be read, and that nobody is known to have uploaded. */
  readonly name: string;
  readonly isAnonymous: boolean;
  /** The latest first. */
  readonly attempts: readonly Attempt[];
  readonly counted: Attempt;
  /** The key that it shares with its namesakes, if the lecturer has parted them. */
  readonly partedFrom?: string;
}

/** In place of an attempt's id: each hand-in under this name is another student's. */
export const NAMESAKES = 'namesakes';

/** By a line's key: the attempt that the lecturer chose, or the key of the uploader whose file this is. */
export type Choices = Readonly<Record<string, string | undefined>>;

const savedAt = ({ file }: Attempt): number => ('handIn' in file ? file.handIn.savedAt : 0);
const uploadedAs = ({ uploader }: Attempt): number => Number(uploader?.attachment ?? 0);

function attemptsByStudent(received: readonly Received[]): Map<string, Attempt[]> {
  const byStudent = new Map<string, Attempt[]>();
  for (const [file, uploader] of uploadersOf(received)) {
    const handIn = 'handIn' in file ? file.handIn : undefined;
    const id = `${file.path} ${handIn?.savedAt ?? ''}`;
    // Different names can be misread alike.
    const signed = handIn && !file.misread ? signatureOf(handIn) : id;
    const key = uploader ? uploaderKey(uploader) : signed;
    const others = (byStudent.get(key) ?? []).filter((other) => other.id !== id);
    // Of two that are as late as each other, the one that was added last goes first.
    const attempts = [{ id, file, uploader }, ...others];
    attempts.sort((a, b) => uploadedAs(b) - uploadedAs(a) || savedAt(b) - savedAt(a));
    byStudent.set(key, attempts);
  }
  return byStudent;
}

/** A file that came another way, such as by mail, is taken for its uploader's latest. */
function joined(byStudent: Map<string, Attempt[]>, choices: Choices): Map<string, Attempt[]> {
  for (const [key, attempts] of byStudent) {
    const owned = byStudent.get(choices[key] ?? '');
    const uploader = owned?.[0].uploader;
    if (!uploader || attempts[0].uploader) continue;
    owned.unshift(...attempts.map((attempt) => ({ ...attempt, uploader, joinedFrom: key })));
    byStudent.delete(key);
  }
  return byStudent;
}

/** The latest that can be read and has a bearing on this assignment, or else the latest. */
function usualChoice(attempts: readonly Attempt[], { id, items }: Assignment): Attempt {
  const readable = attempts.filter(({ file }) => 'handIn' in file);
  const bears = ({ file }: Attempt): boolean =>
    'handIn' in file &&
    (id && file.handIn.assignment
      ? file.handIn.assignment === id
      : answersIn(file.handIn).some(({ exercise }) => items.some((item) => item.id === exercise)));
  return readable.find(bears) ?? readable[0] ?? attempts[0];
}

/** Canvas's form of a name is hard to read, so the student's own is shown if it agrees. */
function nameFor({ file, uploader }: Attempt, anonymous: boolean): string {
  const typed = 'handIn' in file ? file.handIn.name : '';
  if (!uploader) return typed;
  if (anonymous) return `${uploader.name || 'Student'} ${uploader.id}`;
  return uploader.system === 'Canvas' && typed && namesAgree(typed, uploader.name)
    ? typed
    : uploader.name;
}

/** Students by name, and then the files that are nobody's. */
export function rollOf(
  received: readonly Received[],
  scheme: Scheme,
  assignment: Assignment,
  choices: Choices = {},
): Line[] {
  const students = [...joined(attemptsByStudent(received), choices)];
  const uploaders = students.flatMap(([, [{ uploader }]]) => uploader ?? []);
  const lineOf = (key: string, attempts: Attempt[], partedFrom?: string): Line => {
    const counted =
      attempts.find(({ id }) => id === choices[key]) ?? usualChoice(attempts, assignment);
    const anonymous = !!counted.uploader && isAnonymous(counted.uploader, uploaders);
    const line = {
      ...rowOf(counted.file, scheme),
      ...{ key, attempts, counted, partedFrom },
      ...{ name: nameFor(counted, anonymous), isAnonymous: anonymous },
    };
    return { ...line, notes: [...notesOnUpload(line, assignment), ...line.notes] };
  };
  return students
    .flatMap(([key, attempts]) =>
      choices[key] === NAMESAKES
        ? attempts.map((attempt) => lineOf(`${key} ${attempt.id}`, [attempt], key))
        : lineOf(key, attempts),
    )
    .sort((a, b) => Number(!a.name) - Number(!b.name) || collator.compare(a.name, b.name));
}

/** `Canvas 1041`, or the ID that the student typed. */
export function identityOf({ counted: { uploader }, handIn, isAnonymous }: Line): string {
  if (isAnonymous) return '';
  return uploader ? `${uploader.system} ${uploader.id}` : (handIn?.studentId ?? '');
}

/** A file's own name may give an anonymous student away. */
export function pathShown({ isAnonymous }: Line, { path }: Pick<Received, 'path'>): string {
  return isAnonymous ? '' : path;
}
