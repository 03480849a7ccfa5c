import { counted } from '#lib/text/phrases.ts';
import { around, grow, type Point, type Rect } from '#lib/diagrams/geometry.ts';
import { monoWidth, sansWidth, shorten } from '#lib/diagrams/text.ts';
import { linesOf, pathTo, type Line } from './fold.ts';
import type { Call, Party } from './model.ts';

export const HEAD = 26;
export const ROW = 26;
export const TEXT_SIZE = 11;
const BAR = 6;
const MOST_OF_A_CLASS = 4;

export interface Picture {
  readonly bounds: Rect;
  readonly lifelines: readonly (Rect & { readonly name: string })[];
  readonly messages: readonly Message[];
  /** One for each call: how long it lasts, on its party's lifeline. */
  readonly bars: readonly (Rect & { readonly running: boolean })[];
  readonly words: readonly string[];
}

export interface Message {
  readonly text: string;
  readonly result: string;
  readonly words: string;
  readonly step: number;
  readonly when: 'past' | 'present' | 'future';
  /** Empty for a fold. */
  readonly points: readonly Point[];
  /** Of the label, and as high as the row. */
  readonly at: Rect;
}

/** How a call reads: `takeTop()`, and what it has returned by now, if anything. */
export type Spell = (call: Call) => { text: string; result: string };

export function pictureOf(root: Call, step: number, spell: Spell): Picture {
  const lines = linesOf(root, step);
  const path = pathTo(root, step);
  const nameOf = lifelineNames(lines.flatMap(({ call }) => call.party));
  const parties = lines.flatMap((line) => [line.caller, line.hidden ? line.caller : line.call]);
  const lifelines = sideBySide(new Set([root, ...parties].map(({ party }) => nameOf(party))));
  const nesting = nestingOf(lines, nameOf);
  const xOf = (call: Call): number => {
    const { x, width } = lifelines.find(({ name }) => name === nameOf(call.party))!;
    return x + width / 2 + (nesting.get(call) ?? 0) * BAR;
  };
  const messages = lines.map((line, row): Message => {
    const { caller, call, hidden } = line;
    const isPooled = nameOf(call.party) !== call.party.name;
    const spelt = hidden ? { text: `${counted(hidden, 'more call')}…`, result: '' } : spell(call);
    const text = shorten(
      isPooled && !hidden ? `${call.party.number}.${spelt.text}` : spelt.text,
      40,
    );
    const result = spelt.result && ` → ${shorten(spelt.result, 20)}`;
    const when =
      call === path.at(-1) && !hidden ? 'present' : call.start > step ? 'future' : 'past';
    const width = monoWidth(text + result, TEXT_SIZE) + 6;
    const isOwn = nameOf(caller.party) === nameOf(call.party);
    const shape = shapeOf(xOf(caller), hidden ? null : xOf(call), isOwn, topOf(row), width);
    return { text, result, when, step: call.start, words: describe(line, spelt, when), ...shape };
  });
  const bars = lines.flatMap(({ call, depth, hidden }, row) => {
    if (hidden) return [];
    const after = lines.findIndex((other, index) => index > row && other.depth <= depth);
    const y = topOf(row) + ROW - 7;
    const height = topOf(after < 0 ? lines.length : after) - y + 3;
    return { x: xOf(call) - BAR / 2, y, width: BAR, height, running: path.includes(call) };
  });
  const all = around([...lifelines, ...messages.map(({ at }) => at), ...bars]);
  const words = messages.map((message) => message.words);
  return { lifelines, messages, bars, words, bounds: grow(all, 8) };
}

const topOf = (row: number): number => HEAD + 4 + row * ROW;

/** How many calls are already under way on each call's lifeline, so that recursion steps aside. */
function nestingOf(lines: readonly Line[], nameOf: (party: Party) => string): Map<Call, number> {
  const nesting = new Map<Call, number>();
  let open: Line[] = [];
  for (const line of lines.filter(({ hidden }) => !hidden)) {
    open = open.filter(({ depth }) => depth < line.depth);
    const same = open.filter(({ call }) => nameOf(call.party) === nameOf(line.call.party));
    nesting.set(line.call, same.length);
    open.push(line);
  }
  return nesting;
}

function lifelineNames(parties: readonly Party[]): (party: Party) => string {
  const byClass = new Map<string | null, Set<string>>();
  for (const { name, className } of parties) {
    byClass.set(className, (byClass.get(className) ?? new Set<string>()).add(name));
  }
  return ({ name, className }) =>
    className && (byClass.get(className)?.size ?? 0) > MOST_OF_A_CLASS ? `each ${className}` : name;
}

function sideBySide(names: Iterable<string>): (Rect & { name: string })[] {
  let x = 0;
  return Array.from(names, (name) => {
    const width = Math.max(78, sansWidth(name, 12) + 16);
    x += width + 14;
    return { name, x: x - width - 14, y: 0, width, height: HEAD };
  });
}

function shapeOf(
  from: number,
  to: number | null,
  isOwn: boolean,
  top: number,
  width: number,
): Pick<Message, 'at' | 'points'> {
  const at = (x: number): Rect => ({ x, y: top, width, height: ROW });
  const y = top + ROW - 6;
  if (to === null) return { at: at(from + BAR), points: [] };
  if (isOwn) {
    const [near, far] = [from + BAR / 2, to + 22];
    const points = [
      { x: near, y: y - 11 },
      { x: far, y: y - 11 },
      { x: far, y },
      { x: to + BAR / 2 + 1, y },
    ];
    return { at: at(far + 2), points };
  }
  const side = (Math.sign(to - from) * BAR) / 2;
  const points = [
    { x: from + side, y },
    { x: to - side, y },
  ];
  return { at: at(Math.min(from, to) + 10), points };
}

function describe(line: Line, { text, result }: ReturnType<Spell>, when: Message['when']): string {
  const { caller, call, hidden } = line;
  if (hidden) return `${counted(hidden, 'more call')} under ${caller.party.name}.`;
  const whom = call.party.name === caller.party.name ? 'its own' : `${call.party.name}:`;
  const sentence = `${caller.party.name} ${when === 'future' ? 'will call' : 'calls'} ${whom} ${text}`;
  if (when === 'present') return `${sentence}, which is running now.`;
  return result ? `${sentence}, which returns ${result}.` : `${sentence}.`;
}
