// A lecturer's work on a class, to be opened again. See docs/formats.md.
import * as v from 'valibot';
import { FILE_FAULTS, seal, text, unseal } from '#lib/progress/envelope.ts';
import { HAND_IN } from '#lib/progress/hand-in.ts';
import { readFile, type Received } from './intake.ts';
import type { Change } from './points.ts';
import type { Choices } from './roll.ts';

/** What the lecturer has decided about one assignment. Changes and choices are by a line's key. */
export interface Decisions {
  readonly changes: Readonly<Record<string, Change | undefined>>;
  readonly choices: Choices;
  /** Its name in Canvas, if that is not its title. */
  readonly column?: string;
}

/** It holds no verdict: the tests are run again. */
export interface MarkingWork {
  /** Empty if `exercises` were ticked instead. */
  readonly assignment: string;
  readonly exercises: readonly string[];
  readonly received: readonly Received[];
  /** By assignment. */
  readonly decisions: Readonly<Record<string, Decisions | undefined>>;
  /** The text of Moodle's grading worksheet. */
  readonly worksheet?: string;
}

const NOT_POINTS = 'is not a number of points';
const points = v.pipe(v.number(NOT_POINTS), v.minValue(0, NOT_POINTS));
const CHANGE = v.object({
  points: v.optional(v.record(text, points)),
  total: v.optional(points),
  comment: v.optional(text),
  attempt: v.optional(text),
});

const FILE = v.union(
  [
    v.object({ path: text, handIn: HAND_IN }),
    v.object({ path: text, fault: v.picklist(FILE_FAULTS), message: text }),
    v.pipe(
      v.object({ path: text, bytes: v.pipe(text, v.base64()) }),
      v.transform(({ path, bytes }) =>
        readFile(
          path,
          Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0)),
        ),
      ),
    ),
  ],
  'has an item that is not a file as Faceup saves one',
);

const MARKING = v.object({
  assignment: text,
  exercises: v.array(text, 'is not a list'),
  received: v.array(FILE),
  decisions: v.record(
    text,
    v.object({
      changes: v.record(text, CHANGE),
      choices: v.record(text, text),
      column: v.optional(text),
    }),
  ),
  worksheet: v.optional(text),
});

/** A file whose encoding is still to be chosen is kept as it came. */
function stored(file: Received): object {
  const { path, misread } = file;
  if (misread)
    return {
      path,
      bytes: btoa(Array.from(misread.bytes, (byte) => String.fromCharCode(byte)).join('')),
    };
  if ('fault' in file) return file;
  return { path, handIn: { ...file.handIn, savedAt: new Date(file.handIn.savedAt) } };
}

export function writeMarking(work: MarkingWork): string {
  return seal('faceup-marking', { ...work, received: work.received.map(stored) });
}

export function readMarking(bytes: Uint8Array): MarkingWork {
  return unseal('faceup-marking', MARKING, bytes);
}
