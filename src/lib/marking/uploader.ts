// Who uploaded a file, by the path that Canvas or Moodle gave it in their download.
import { tidyName } from '#lib/progress/hand-in.ts';
import type { Received } from './intake.ts';

export interface Uploader {
  readonly system: 'Canvas' | 'Moodle';
  /** Canvas writes it in lower case, with no spaces. Empty under anonymous grading. */
  readonly name: string;
  /** Canvas's user id or anonymous id, or Moodle's participant or group number. */
  readonly id: string;
  /** Canvas's number for the file, which grows with each upload. */
  readonly attachment?: string;
  readonly isLate?: boolean;
}

const MOODLE = /^(?<name>[^_]*)_(?<id>\d+)_assignsubmission_[a-z]+(_|$)/;
const UPLOAD = String.raw`(?:(?<attachment>[1-9]\d*)_.|(?:text|link)\.html$)`;
const CANVAS = [
  new RegExp(String.raw`^(?<late>LATE_)?anon_(?<id>(?!LATE_)[a-zA-Z\d]+)_${UPLOAD}`),
  new RegExp(String.raw`^(?<name>.*?)_(?<late>LATE_|late_)?(?<id>[1-9]\d*)_${UPLOAD}`),
];
/** `work_2030_12_31.json` is nobody's upload. */
const DATED = /^\D*_20\d\d_\d\d?_\d\d?(\D|$)/;
const ZIP = /\.zip$/i;

function readSegment(segment: string, isFile: boolean): Uploader | undefined {
  const moodle = MOODLE.exec(segment)?.groups;
  if (moodle) return { system: 'Moodle', name: tidyName(moodle.name), id: moodle.id };
  if (!isFile || DATED.test(segment)) return undefined;
  const canvas = CANVAS.map((form) => form.exec(segment)?.groups).find(Boolean);
  if (!canvas) return undefined;
  const { name = '', id, attachment, late } = canvas;
  const known = name === 'anon' ? '' : tidyName(name);
  return { system: 'Canvas', name: known, id, attachment, isLate: !!late };
}

/** The outermost part of the path counts, since a student names whatever is inside their upload. */
function firstIn(segments: readonly string[]): Uploader | undefined {
  return segments
    .map((segment, at) => readSegment(segment, at === segments.length - 1 || ZIP.test(segment)))
    .find(Boolean);
}

export const isUpload = (path: string): boolean => !!firstIn(path.split('/'));

export const uploaderKey = ({ system, id, name }: Uploader): string => `${system} ${id} ${name}`;

/** A class's own zip may happen to be named like an upload. It is known by holding several people. */
export function uploadersOf(received: readonly Received[]): Map<Received, Uploader | undefined> {
  const peopleIn = new Map<string, Set<string>>();
  const files = received.map((file) => {
    const segments = file.path.split('/');
    const depth = segments.findIndex((segment) => ZIP.test(segment)) + 1;
    const zip = segments.slice(0, depth).join('/');
    const inner = firstIn(segments.slice(depth));
    const person = inner ? uploaderKey(inner) : 'handIn' in file ? file.handIn.name : '';
    if (person) peopleIn.set(zip, (peopleIn.get(zip) ?? new Set<string>()).add(person));
    return { file, zip, inner, outer: firstIn(segments) };
  });
  return new Map(
    files.map(({ file, zip, inner, outer }) => {
      const isClass = outer?.system === 'Canvas' && (peopleIn.get(zip)?.size ?? 0) > 1;
      return [file, isClass ? inner : outer];
    }),
  );
}

export const fold = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

export const wordsIn = (name: string): string[] => fold(name).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Allows for order, accents, and a name more or less on either side. */
export function namesAgree(typed: string, uploaded: string): boolean {
  const [words, squashed] = [wordsIn(typed), wordsIn(uploaded).join('')];
  const sorted = (text: string): string => [...text].sort().join('');
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  const rest = longestFirst.reduce((left, word) => left.replace(word, ''), squashed);
  const isPart = words.length > 0 && rest.length + words.join('').length === squashed.length;
  return isPart || rest === '' || sorted(words.join('')) === sorted(squashed);
}

/** Moodle gives the word for "participant" in place of a name, in the lecturer's language. */
export function isAnonymous(uploader: Uploader, all: readonly Uploader[]): boolean {
  if (uploader.system === 'Canvas') return uploader.name === '';
  const others = all.filter(({ system, id }) => system === 'Moodle' && id !== uploader.id);
  const isShared = others.length > 0 && others.every(({ name }) => name === uploader.name);
  return uploader.name === 'Participant' || (isShared && !uploader.name.includes(' '));
}
