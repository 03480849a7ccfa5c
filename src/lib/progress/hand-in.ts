import { quote } from '#lib/random/input-error.ts';
import { damaged, dateIn, listIn, seal, textIn, unseal } from './envelope.ts';

export interface Answer {
  /** The exercise's id: `chapter/name`. */
  readonly exercise: string;
  /** The edition of the exercise that the code was written for. */
  readonly revision: string;
  readonly code: string;
}

export interface HandIn {
  readonly name: string;
  /** A student number or an address, to tell namesakes apart. It may be empty. */
  readonly studentId: string;
  readonly savedAt: number;
  readonly answers: readonly Answer[];
}

export const LONGEST_NAME = 200;

export function writeHandIn({ name, studentId, savedAt, answers }: HandIn): string {
  return seal('faceup-hand-in', {
    name: tidyName(name),
    studentId: tidyName(studentId),
    savedAt: new Date(savedAt),
    answers: answers.map(({ exercise, revision, code }) => ({ exercise, revision, code })),
  });
}

/** Takes only these fields, so a score written into the file is never seen. */
export function readHandIn(bytes: Uint8Array, encoding?: string): HandIn {
  const fields = { studentId: '', ...unseal('faceup-hand-in', bytes, encoding) };
  const name = tidyName(textIn(fields, 'name'));
  if (!name) throw damaged('its "name" is blank');
  const answers = new Map<string, Answer>();
  for (const each of listIn(fields, 'answers')) {
    const exercise = textIn(each, 'exercise');
    if (answers.has(exercise)) throw damaged(`it answers ${quote(exercise)} twice`);
    answers.set(exercise, {
      exercise,
      revision: textIn(each, 'revision'),
      code: textIn(each, 'code'),
    });
  }
  return {
    name,
    studentId: tidyName(textIn(fields, 'studentId')),
    savedAt: dateIn(fields, 'savedAt'),
    answers: [...answers.values()],
  };
}

/** One line, in one Unicode form, without the controls that would reverse the text after it. */
export function tidyName(name: string): string {
  const line = name
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .normalize()
    .trim();
  return [...line].slice(0, LONGEST_NAME).join('').trim();
}
