import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { around, overlap, segments } from '#lib/diagrams/geometry.ts';
import { heapAt } from '#lib/diagrams/objects/heap.ts';
import { slotsOf } from '#lib/diagrams/objects/model.ts';
import { pictureOf, scaleOf } from '#lib/diagrams/objects/picture.ts';
import { choose } from '#lib/diagrams/objects/window.ts';
import { describeHeap } from '#lib/diagrams/objects/describe-heap.ts';
import { faceOf } from '#lib/debugger/plugged.ts';
import { record, recordGame } from '../support/record.ts';
import { stepAt } from './steps.ts';

function look(
  recording,
  step = recording.lastStep,
  { frame, litCell, pages = [], objects = [] } = {},
) {
  const unfolded = { pages: new Map(pages), objects: new Set(objects) };
  const recognise = (value, time) => faceOf(recording, value, time);
  return heapAt({ recording, step, unfolded, faceOf: recognise, litCell }, frame);
}

const say = async (source) => describeHeap(look(await record(source)));
const titles = ({ objects }) => objects.map(({ box }) => box.title);
const slots = (box) => box.parts.flatMap(slotsOf);
const places = (heap) =>
  pictureOf(heap).boxes.flatMap(({ box, x, y }) => (box.id === null ? [] : [[box.title, x, y]]));

const LIST = (length) => `let head = null;
  for (let value = ${length}; value > 0; value--) head = { value, next: head };`;

test('two variables that hold one object are said to, and two equal objects are not', async () => {
  expect(await say('const a = { n: 1 }; const b = a; const c = { n: 1 }; c.n;')).toEqual([
    'Frame (top level): a refers to Object #1; b refers to Object #1; c refers to Object #2.',
    'Object #1: n is 1.',
    'Object #2: n is 1.',
    'a in (top level) and b in (top level) refer to the same object: Object #1.',
  ]);
});

test('an array filled with one array has four arrows to one box', async () => {
  const heap = look(await record('const rows = Array(4).fill([]); rows[0].push(1);'));
  const targets = pictureOf(heap).arrows.map(({ target }) => target);
  expect(heap.objects).toHaveLength(2);
  expect(targets.slice(1)).toEqual(Array(4).fill(heap.objects[1].box.id));
});

test('a private array lies inside its object until something else refers to it', async () => {
  const recording = await record(`class Bag { #items = [1]; get items() { return this.#items; } }
    const bag = new Bag();
    const leak = bag.items;`);
  expect(titles(look(recording, stepAt(recording, 'const leak')))).toEqual(['Bag #1']);
  expect(describeHeap(look(recording)).at(-1)).toBe(
    'leak in (top level) and #items of Bag #1 refer to the same object: Array #2.',
  );
});

test('maps, sets and holes are drawn, and functions and classes are left out', async () => {
  const words = await say(`class Unused {} const f = () => 1;
    const map = new Map([['a', 1], [{}, 2]]), set = new Set('x'), gappy = [1, , 3]; f;`);
  expect(words.join('\n').replace(/#\d+/g, '#').split('\n')).toEqual([
    'Frame (top level): map refers to Map #; set refers to Set #; gappy refers to Array #.',
    'Map # (size 2): "a" is 1; key refers to Object #; value is 2.',
    'Object #.',
    'Set # (size 1): member is "x".',
    'Array # (length 3): [0] is 1; [1] is <empty>; [2] is 3.',
  ]);
});

test('each closure has its own variables, which the functions of one call share', async () => {
  const words =
    await say(`function counter() { let n = 0; return { up: () => ++n, read: () => n }; }
    const one = counter(), two = counter();
    one.up(); one;`);
  expect(words.filter((line) => line.startsWith('Kept'))).toEqual([
    'Kept from counter: n is 1.',
    'Kept from counter: n is 0.',
  ]);
  expect(words).toContain('up of Object #1 and read of Object #1 share the same variables.');
});

test('a function that is only passed through keeps nothing of the call that passed it', async () => {
  const words = await say(`function pass(f) { let n = 0; [1].forEach(() => n++); return f; }
    const g = pass(() => 1);`);
  expect(words.join()).not.toContain('Kept');
});

test('a list stays where it is while a pointer walks along it', async () => {
  const recording = await record(`${LIST(4)}
    for (let at = head; at; at = at.next) console.log(at.value);`);
  const [first, ...later] = [0, 1, 2, 3].map((nth) =>
    places(look(recording, stepAt(recording, 'console.log', nth))),
  );
  expect(new Set(first.map(([, , y]) => y))).toEqual(new Set([0]));
  expect(later).toEqual([first, first, first]);
});

test('a huge array folds to its ends and what just changed, and opens at any page', async () => {
  const recording = await record('const big = Array(100_000).fill(0); big[5000] = 7;');
  const [{ box }] = look(recording).objects;
  expect(box.parts).toHaveLength(10);
  expect(slots(box).filter(({ changed }) => changed)).toMatchObject([
    { path: '[5000]', text: '7' },
  ]);
  const [paged] = look(recording, recording.lastStep, { pages: [[box.key, 99_999]] }).objects;
  expect(
    slots(paged.box)
      .map(({ path }) => path)
      .slice(-2),
  ).toEqual(['[99998]', '[99999]']);
});

test('a folded list accounts for every item and fits its room', () => {
  for (const wanted of [[], [0, 51], [7, 30, 0, 51, 1, 50], [-1, 99]]) {
    const runs = choose(52, 8, wanted);
    expect(runs.reduce((total, { count }) => total + count, 0)).toBe(52);
    expect(runs.reduce((total, { count, shown }) => total + (shown ? count : 1), 0)).toBe(8);
  }
});

test('a long list is drawn near its head, and further when its last arrow is opened', async () => {
  const recording = await record(LIST(5000));
  const { objects } = look(recording);
  expect(objects).toHaveLength(8);
  const next = slots(objects.at(-1).box).at(-1).target;
  expect(look(recording, recording.lastStep, { objects: [next] }).objects).toHaveLength(16);
});

test('a deep stack keeps its two ends, and any frame can be selected', async () => {
  const recording = await record('function down(n) { if (n) down(n - 1); else n; } down(2500);');
  const step = recording.lastStep - 1;
  expect(
    look(recording, step)
      .frames.map(({ title }) => title)
      .slice(-3),
  ).toEqual(['down', '2495 more calls', '(top level)']);
  expect(slots(look(recording, step, { frame: 1000 }).frames[0])).toMatchObject([{ text: '1000' }]);
});

test('a pile is a row of cards, and only the card just put on it is marked', async () => {
  const recording = await recordGame('war', 7);
  const heap = look(recording, stepAt(recording, 'this.#pot.putOnTop') - 1);
  const piles = heap.objects.filter(({ box }) => box.title.startsWith('Pile'));
  expect(piles).toHaveLength(6);
  expect(pictureOf(heap).arrows.length).toBeLessThan(20);
  const after = look(recording, stepAt(recording, 'this.#cards.unshift', 20) + 1);
  const marked = after.objects.flatMap(({ box }) => slots(box)).filter(({ changed }) => changed);
  expect(marked.map(({ path }) => path)).toEqual(['#cards[0]']);
});

test('a ring of cards shows its gaps, and a stranger among cards is named', async () => {
  const words = await say(`const card = { rank: 1, suit: 'clubs' };
    const ring = [undefined, card], mixed = [card, 'joker']; ring;`);
  expect(words).toContain('Array #2 (length 2): undefined, ace of clubs.');
  expect(words).toContainEqual(expect.stringContaining('[1] is "joker"'));
});

test('a fold knows which cards it hides', async () => {
  const recording = await record(
    "const hand = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((rank) => ({ rank, suit: 'clubs' }));",
  );
  const [{ items }] = look(recording).objects[0].box.parts;
  const hidden = items
    .find((item) => item.hidden)
    .targets()
    .map((id) => recording.values.ref(id));
  expect(hidden.map((card) => faceOf(recording, card, Infinity).text[0])).toEqual(['5', '6']);
});

const fixture = (name) => () => record(readFileSync(`tests/fixtures/programs/${name}.ts`, 'utf8'));

test.each([
  ...['dealing', 'war', 'solitaire'].map((game) => [game, () => recordGame(game, 7)]),
  ...['cyclic-structures', 'closure-per-iteration', 'getter-side-effects', 'async-timer-order'].map(
    (name) => [name, fixture(name)],
  ),
])('in %s, no box lies on another and no arrow runs through one', async (_, run) => {
  const recording = await run();
  for (let step = 0; step < recording.steps; step += Math.ceil(recording.steps / 30)) {
    const { boxes, arrows } = pictureOf(look(recording, step));
    expect(new Set(boxes.map(({ box }) => box.key)).size).toBe(boxes.length);
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    const runs = arrows.flatMap(({ points }) => segments(points).slice(1));
    expect(runs.filter((run) => boxes.some((box) => overlap(around(run), box)))).toEqual([]);
  }
});

const allSlots = ({ frames, objects }) =>
  [...frames, ...objects.map(({ box }) => box)].flatMap(slots);
const slotAt = (recording, path) => allSlots(look(recording)).find((slot) => slot.path === path);
const chosenIn = (heap) => allSlots(heap).flatMap(({ chosen, path }) => (chosen ? path : []));

test('a lit cell lights its own slot and arrow, and no other way to the same object', async () => {
  const recording = await record('const a = { n: 1 }; const b = { next: a }; b.next;');
  const heap = look(recording, undefined, { litCell: slotAt(recording, 'next').cell });
  expect(chosenIn(heap)).toEqual(['next']);
  expect(pictureOf(heap).arrows.map(({ chosen }) => chosen)).toEqual([false, false, true]);
  expect(describeHeap(heap)).toContain(
    'Object #2: next refers to Object #1 (used by the chosen part of the line).',
  );
});

test('a lit slot is brought out of the fold of a long array', async () => {
  const recording = await record('const a = Array(99).fill(0); a.shift(); a[50];');
  const array = recording.values.ref(slotAt(recording, 'a').target);
  expect(chosenIn(look(recording, undefined, { litCell: { array, index: 50 } }))).toEqual(['[50]']);
});

test('a lit field has a row even when its array is drawn in its place', async () => {
  const recording = await record('class Bag { items = [{}]; } const bag = new Bag(); bag.items;');
  const bag = recording.values.ref(slotAt(recording, 'bag').target);
  const [{ cell }] = recording.heap.fields(bag, recording.timeOf(recording.lastStep));
  expect(chosenIn(look(recording, undefined, { litCell: cell }))).toEqual(['items']);
});

test('static fields and inherited values are drawn, and methods alone are not', async () => {
  expect(
    await say(`const rules = { handSize: 7 };
const game = Object.create(rules);
function Pile() {}
Pile.prototype.limit = 13;
const pile = new Pile();
class Deck { static made = 0; constructor() { Deck.made++; } }
const deck = new Deck();
const cut = Object.create(rules);
Object.setPrototypeOf(cut, null);`),
  ).toEqual(
    expect.arrayContaining([
      'Object #2: [[Prototype]] refers to Object #1.',
      'Pile #3: [[Prototype]] refers to Object #4.',
      'Object #4: constructor is function Pile; limit is 13.',
      'class Deck: made is 1.',
      'Deck #5.',
      'Object #6.',
    ]),
  );
});

test('three columns of boxes are whole across a phone, and a picture that cannot be stays legible', async () => {
  const phone = { width: 334, height: 200 };
  const small = pictureOf(
    look(await record('const hands = [[2, 3], [4]]; hands.length;')),
    phone.width,
  );
  expect(small.bounds.width * scaleOf(small, phone, false)).toBeLessThanOrEqual(phone.width);
  const long = pictureOf(look(await record(LIST(6))), phone.width);
  expect(scaleOf(long, phone, false)).toBe(0.85);
});
