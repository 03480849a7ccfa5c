import type { Recording } from '#lib/trace/query/recording.ts';
import { Ref } from '#lib/trace/query/values.ts';
import type { Kin, LinkField } from './kin.ts';
import { isObject, isVacant, pastIn } from './past.ts';

/** Which links lead onward, from left to right, and which one leads back. */
export interface Directions {
  readonly forward: readonly LinkField[];
  readonly back: LinkField | null;
}

const MIRRORED = 0.7;
const MOST_EDGES = 200;
const ORDERED = 0.85;
/** The source speaks of the two sides of a tree about as often. */
const SYMMETRIC = 0.6;
const [LEFT, RIGHT] = [/left|^[#_]?l$/i, /right|^[#_]?r$/i];

export function directionsOf(recording: Recording, kin: Kin, holders: readonly Ref[]): Directions {
  const text = recording.program.files.map((file) => file.text).join('\n');
  const used = kin.links.filter(({ edges }) => edges.length > 0);
  const idle = kin.links.filter(({ edges, isMany }) => edges.length === 0 && !isMany);
  const backs = used.filter(
    (link) => !link.isMany && mirrors(link, used) && mirrorsAtOnce(recording, link, used),
  );
  const likeness = (a: LinkField, b: LinkField): number => {
    const counts = [a, b].map(({ name }) => count(text, `[.'"]${escaped(name)}\\b`));
    return Math.min(...counts) / Math.max(...counts, 1);
  };

  // A tree that only ever grew on one side still has the other.
  const [twins] = used
    .filter((link) => !link.isMany && used.length === (backs.length > 1 ? 2 : 1))
    .flatMap((link) => idle.map((other) => [link, other] as const))
    .filter((pair) => likeness(...pair) >= SYMMETRIC)
    .sort((a, b) => likeness(...b) - likeness(...a));
  if (twins) {
    const back = used.find((link) => link !== twins[0]) ?? null;
    return { forward: leftFirst(recording, kin, text, twins), back };
  }

  const isTwoWay = used.length === 2 && backs.length > 0 && used.every(({ isMany }) => !isMany);
  const [back = null] = isTwoWay
    ? [used[Number(leadsOnward(recording, text, used, holders))]]
    : backs.sort((a, b) => b.edges.length - a.edges.length);
  const forward = used.filter((link) => link !== back);
  return { forward: leftFirst(recording, kin, text, forward), back };
}

/** Nearly every link that it made has one coming the other way, in another field. */
function mirrors(link: LinkField, all: readonly LinkField[]): boolean {
  const others = all.filter((other) => other !== link).flatMap(({ edges }) => edges);
  const coming = new Set(others.map(([from, to]) => `${to.id} ${from.id}`));
  const starts = new Set(others.map(([from]) => from));
  // Of a big run, only some objects were read.
  const known = others.length > 200 ? link.edges.filter(([, to]) => starts.has(to)) : link.edges;
  const mirrored = known.filter(([from, to]) => coming.has(`${from.id} ${to.id}`));
  return known.length > 0 && mirrored.length >= MIRRORED * known.length;
}

/** A rotation turns a link round too, but then the two never stand at the same time. */
function mirrorsAtOnce(recording: Recording, link: LinkField, all: readonly LinkField[]): boolean {
  const others = all.filter((other) => other !== link);
  if (others.some(({ isMany }) => isMany)) return true;
  const { heap } = recording;
  const standing = sampleTimes(recording).flatMap((time) =>
    link.edges
      .slice(0, MOST_EDGES)
      .filter(([from, to]) => heap.field(from, link.name, time) === to)
      .map(([from, to]) => others.some(({ name }) => heap.field(to, name, time) === from)),
  );
  return standing.length === 0 || standing.includes(true);
}

/** Whether the first of a list's two links is its forward one. Each kind of evidence has a vote. */
function leadsOnward(
  recording: Recording,
  text: string,
  links: readonly LinkField[],
  holders: readonly Ref[],
): boolean {
  const vote = (score: (link: LinkField) => number): number =>
    Math.sign(score(links[0]) - score(links[1]));
  const past = pastIn(recording);
  const nodes = new Set(links.flatMap(({ edges }) => edges.flat()));
  // A list's first field is its head, and one cannot go back from there.
  const heads = holders.flatMap((holder) => {
    const fields = nodes.has(holder) ? [] : [...past(holder).fields];
    const ends = fields.filter(([, held]) => held.some((one) => isObject(one) && nodes.has(one)));
    return ends.slice(0, 1).map(([name]) => ({ holder, name }));
  });
  const leavesHead = ({ name }: LinkField): number =>
    sampleTimes(recording).flatMap((time) =>
      heads.filter(
        (head) => recording.heap.follow(head.holder, [head.name, name], time) instanceof Ref,
      ),
    ).length;
  const walks = ({ name }: LinkField): number =>
    count(text, `\\b(\\w+)\\s*=\\s*\\1[!?]?\\.${escaped(name)}\\b`);
  const mentions = ({ name }: LinkField): number => count(text, `\\.${escaped(name)}\\b`);
  const toNewer = ({ edges }: LinkField): number => edges.filter(([a, b]) => a.id < b.id).length;
  return 4 * vote(leavesHead) + 3 * vote(walks) + vote(mentions) + 1.5 * vote(toNewer) >= 0;
}

/**
 * Fields that name their side keep it, so that a tree that is sorted backwards looks so. Others go
 * as the source has them, unless the keys are in order the other way round.
 */
function leftFirst(
  recording: Recording,
  { members }: Kin,
  text: string,
  links: readonly LinkField[],
): LinkField[] {
  const past = pastIn(recording);
  const fullest = members.map((member) => [...past(member).fields.keys()]);
  const declared = fullest.filter((names) => links.every(({ name }) => names.includes(name)));
  const order = (names: string[]): string =>
    `${names.filter((n) => links.some((l) => l.name === n))}`;
  const isFixed = declared.length === members.length && new Set(declared.map(order)).size === 1;
  const place = ({ name }: LinkField): number =>
    isFixed ? declared[0].indexOf(name) : text.search(new RegExp(`(?<![\\w$])${escaped(name)}\\b`));
  const sorted = links.toSorted((a, b) => place(a) - place(b));
  if (sorted.length !== 2) return sorted;
  const side = ({ name }: LinkField): number => Number(RIGHT.test(name)) - Number(LEFT.test(name));
  if (side(sorted[0]) * side(sorted[1]) < 0) return sorted.sort((a, b) => side(a) - side(b));

  const keyOf = (node: Ref, name: string): number | string | null => {
    const key = past(node)
      .fields.get(name)
      ?.find((value) => !isVacant(value));
    return typeof key === 'number' || typeof key === 'string' ? key : null;
  };
  const share = ({ edges }: LinkField, name: string, sign: number): number => {
    const agreeing = edges.filter(([from, to]) => {
      const [parent, child] = [keyOf(from, name), keyOf(to, name)];
      return parent !== null && child !== null && (sign > 0 ? child > parent : child < parent);
    });
    return agreeing.length / edges.length;
  };
  const isReversed = fullest[0].some(
    (name) => share(sorted[0], name, 1) >= ORDERED && share(sorted[1], name, -1) >= ORDERED,
  );
  return isReversed ? sorted.reverse() : sorted;
}

/** Times spread over the run, the last of them its end. */
export function sampleTimes({ writes }: Recording): number[] {
  return [1, 2, 3, 4, 5, 6, 7, 8].map((eighths) => Math.ceil((writes.length * eighths) / 8));
}

const escaped = (name: string): string => name.replace(/[^\w#]/g, '\\$&');
const count = (text: string, pattern: string): number =>
  text.match(new RegExp(pattern, 'g'))?.length ?? 0;
