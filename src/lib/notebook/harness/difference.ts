import { textOf } from './describe.ts';
import type { Snapshot } from './snapshot.ts';

/** Where two values part. An absent side has nothing at that place. */
export interface Difference {
  /** As in `.left.items[2]`. Empty if the values differ as wholes. */
  readonly path: string;
  readonly actual?: Snapshot;
  readonly expected?: Snapshot;
}

const isUnordered = ({ kind }: Snapshot): boolean => kind === 'set' || kind === 'map';
const shapeOf = (value: Snapshot): string => (isUnordered(value) ? 'list' : value.kind);

function stepTo(key: string | number): string {
  const isName = typeof key === 'string' && /^[A-Za-z_$][\w$]*$/.test(key);
  return isName ? `.${key}` : `[${JSON.stringify(key)}]`;
}

function partsInOrder({ parts }: Snapshot): Snapshot['parts'] {
  const named = [...parts.values()].map((part) => ({ part, text: textOf(part) }));
  named.sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text));
  return new Map(named.map(({ part }, index) => [index, part]));
}

const isSameAtom = (one: Snapshot, other?: Snapshot): boolean =>
  one.kind === 'atom' &&
  other?.kind === 'atom' &&
  one.text === other.text &&
  one.identity === other.identity;

/** Nearly all that tests compare are atoms or rows of them, and equal. That needs no search. */
function isPlainlyEqual(actual: Snapshot, expected: Snapshot): boolean {
  if (actual.kind !== 'list') return isSameAtom(actual, expected);
  if (expected.kind !== 'list' || actual.parts.size !== expected.parts.size) return false;
  for (let at = 0; at < actual.parts.size; at++) {
    if (!isSameAtom(actual.parts.get(at)!, expected.parts.get(at))) return false;
  }
  return true;
}

/** Null if the two are equal. Two Sets, or two Maps, are equal in any order. */
export function firstDifference(actual: Snapshot, expected: Snapshot): Difference | null {
  if (isPlainlyEqual(actual, expected)) return null;
  const compared = new Map<Snapshot, Set<Snapshot>>();
  const waiting: Difference[] = [{ path: '', actual, expected }];
  for (let place = waiting.pop(); place; place = waiting.pop()) {
    const { path, actual: got, expected: wanted } = place;
    if (!got || !wanted || shapeOf(got) !== shapeOf(wanted)) return place;
    if (got.text !== wanted.text || got.identity !== wanted.identity) return place;
    if (got.kind === 'atom' || compared.get(got)?.has(wanted)) continue;
    compared.set(got, (compared.get(got) ?? new Set<Snapshot>()).add(wanted));
    const isSorted = isUnordered(got) && got.kind === wanted.kind;
    const [mine, theirs] = [got, wanted].map((side) =>
      isSorted ? partsInOrder(side) : side.parts,
    );
    for (const key of [...new Set([...theirs.keys(), ...mine.keys()])].reverse()) {
      waiting.push({ path: path + stepTo(key), actual: mine.get(key), expected: theirs.get(key) });
    }
  }
  return null;
}

const LONGEST_PATH = 200;

/** `root.left: expected 30, got null` */
export function wordDifference({ path, actual, expected }: Difference): string {
  const [got, wanted] = [actual, expected].map((side) => (side ? textOf(side) : 'nothing'));
  const place = path.length > LONGEST_PATH ? `…${path.slice(-LONGEST_PATH)}` : path;
  return `${place.replace(/^\./, '')}: expected ${wanted}, got ${got}`;
}
