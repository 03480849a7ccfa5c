import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { overlap } from '#lib/diagrams/geometry.ts';
import { sceneAt } from '#lib/diagrams/shapes/scene/scene.ts';
import { noFaces } from '#lib/diagrams/values.ts';
import { record } from '../support/record.ts';
import { stepAt } from './steps.ts';

const FOLDER = 'tests/fixtures/shapes';
const PANE = { width: 600, height: 330 };

const recordFixture = (name) => record({ [name]: readFileSync(`${FOLDER}/${name}`, 'utf8') });

function look(recording, step = recording.lastStep) {
  const unfolded = { pages: new Map(), objects: new Set() };
  return sceneAt({ recording, step, unfolded, faceOf: noFaces }, 0, PANE);
}

const say = (recording, step) => look(recording, step)?.words.join(' ') ?? '';
const piecesOf = (scene, ...looks) =>
  scene?.panels.flatMap(({ pieces }) => pieces).filter(({ look }) => looks.includes(look)) ?? [];
const nodesOf = (scene) => piecesOf(scene, 'node');
const leftToRight = (scene) =>
  nodesOf(scene)
    .toSorted((a, b) => a.x + a.width / 2 - (b.x + b.width / 2))
    .map(({ text }) => text);
const everyStep = ({ steps }) => Array.from({ length: steps }, (_, step) => step);

test.each([
  ['closure-queue.js', 'list of 3', '"N", "E", "S", null'],
  ['sentinel.ts', 'circular doubly linked list of 4', '"a", "b", "c", then back to'],
  ['parents.js', 'binary tree of 6', 'lo is 1'],
  ['folders.js', ': tree of 9', 'inside[2] is "tests"'],
  ['trie.js', ': tree of 9', 'Of Trie #1, t is Trie #3; i is Trie #13'],
  ['routes.js', 'graph of 5', '"D" leads to "B", "C", "E"'],
  ['matrix.js', 'grid of 4 by 5', 'Row 3: 1, 4, 10, 20, 35'],
  ['chaining.ts', '8 buckets', 'Bucket 1: "ace" (0), "jack" (3), "king" (5)'],
  ['probing.js', '7 buckets', 'Bucket 0: 13'],
  ['ring.ts', 'length 5', '#write is 1; #read is 2'],
])('%s is drawn as: %s', async (name, shape, detail) => {
  const words = say(await recordFixture(name));
  expect(words).toContain(shape);
  expect(words).toContain(detail);
});

test('at every step of every shape, pieces keep apart and each wire joins two of them', async () => {
  for (const name of readdirSync(FOLDER).filter((name) => name !== 'five-thousand.js')) {
    const recording = await recordFixture(name);
    const scenes = everyStep(recording).flatMap((step) => look(recording, step) ?? []);
    expect(scenes.length, name).toBeGreaterThan(0);
    for (const scene of scenes) {
      const solid = piecesOf(scene, 'node', 'slot', 'bucket', 'fold');
      const clashes = solid.filter((one, index) =>
        solid.slice(index + 1).some((other) => overlap(one, other)),
      );
      expect(clashes, name).toEqual([]);
      for (const { pieces, wires } of scene.panels) {
        const keys = new Set(pieces.map(({ key }) => key));
        expect(keys.size, name).toBe(pieces.length);
        expect(wires.filter(({ from, to }) => !keys.has(from) || !keys.has(to))).toEqual([]);
      }
    }
  }
});

test('fifteen nodes fit a small pane at full size, from the top down and in order', async () => {
  const scene = look(await recordFixture('search-tree.ts'));
  expect(leftToRight(scene).join(' ')).toBe('10 20 25 30 35 40 45 50 55 60 65 70 75 80 90');
  expect(nodesOf(scene).toSorted((a, b) => a.y - b.y)[0].text).toBe('50');
  expect(scene.scale).toBe(1);
  expect(scene.bounds.height).toBeLessThan(PANE.height);
});

test('a tree stays one through its rotations, with small keys on the left whatever the names', async () => {
  const recording = await recordFixture('rotations.js');
  const names = everyStep(recording).flatMap((step) => look(recording, step)?.panels ?? []);
  expect(names.filter(({ name }) => !name.includes('binary tree of'))).toEqual([]);
  expect(leftToRight(look(recording)).join('')).toBe('1234567');
});

test('a tree whose every link is rotated is no doubly linked list', async () => {
  const recording = await record(`const node = (key, right) => ({ key, left: null, right });
    let root = node(1, node(2, node(3, null)));
    while (root.right) {
      const up = root.right;
      root.right = up.left;
      up.left = root;
      root = up;
    }`);
  expect(say(recording)).toContain('binary tree of 3');
});

const insertion = (small, large) => `class Fork {
    ${large} = null; ${small} = null;
    constructor(public key: number) {}
  }
  const add = (at, key) => {
    if (!at) return new Fork(key);
    if (key < at.key) at.${small} = add(at.${small}, key);
    else at.${large} = add(at.${large}, key);
    return at;
  };
  const root = [2, 1, 3].reduce(add, null);`;

test.each([
  ['lo', 'hi', '123'],
  ['left', 'right', '123'],
  ['right', 'left', '321'],
])('with small keys in %s and large in %s, a tree reads %s', async (small, large, order) => {
  expect(leftToRight(look(await record(insertion(small, large)))).join('')).toBe(order);
});

test('a stale link back is dashed, and goes straight to the node that was taken out', async () => {
  const recording = await recordFixture('stale-link.js');
  const { pieces, wires } = look(recording).panels[0];
  const textOf = (key) => pieces.find((piece) => piece.key === key).text;
  expect(
    wires
      .filter(({ stray }) => stray)
      .map(({ from, to, route }) => [textOf(to), textOf(from), route]),
  ).toEqual([
    ['"Michelle"', '"Girl"', 'straight'],
    ['"Girl"', '"Yesterday"', 'straight'],
  ]);
  expect(say(recording)).toContain('before of "Girl" leads to "Yesterday"');
});

test('two roads between the same towns both show their lengths', async () => {
  const roads = `const roads = { X: [['Z', 2], ['Z', 7]], Y: [['X', 9]], Z: [['Y', 1]] };`;
  const { wires } = look(await record(roads)).panels[0];
  expect(wires.map(({ label }) => label)).toEqual(['2, 7', '9', '1']);
});

test('a first node is drawn as the shape that its class will make', async () => {
  const recording = await recordFixture('search-tree.ts');
  expect(say(recording, stepAt(recording, 'const fresh', 1))).toContain('binary tree of 1');
});

test('a cycle and a lost tail are drawn, not tidied away', async () => {
  const words = say(await recordFixture('lost-tail.js'));
  expect(words).toContain('1, 9, then back to 9');
  expect(words).toContain('Cut off: 2, 3, 4, null');
});

test('the variables that an index is worked out from are markers, and its slot is lit', async () => {
  const recording = await recordFixture('halving.js');
  const scene = look(recording, stepAt(recording, 'if (ranks[mid] === wanted)', 1));
  const marked = piecesOf(scene, 'slot').flatMap(({ text, pointers = [], used }) =>
    pointers.map(({ name }) => [name, text, used === true]),
  );
  expect(marked).toEqual([
    ['low', '9', false],
    ['mid', '11', true],
    ['high', '13', false],
  ]);
});

test('a remainder of a loop’s counter is a turn, not a hash', async () => {
  const recording = await record(`const hands = [[], [], []];
    for (let turn = 0; turn < 7; turn++) hands[turn % 3].push(turn);`);
  const words = say(recording, stepAt(recording, 'hands[turn', 4));
  expect(words).toContain('turn % 3 is 1');
  expect(words).not.toContain('buckets');
});

test('five thousand nodes fold, and are still counted', async () => {
  const scene = look(await recordFixture('five-thousand.js'));
  expect(scene.panels.map(({ name }) => name)).toEqual([
    'Objects: list of 5000',
    'Objects: binary tree of 5000',
    'Array #10001: length 5,000',
  ]);
  expect(nodesOf(scene).length).toBeLessThan(40);
});

test.each([
  ['two partners', 'const a = { n: 1, other: null }, b = { n: 2, other: a }; a.other = b; a.n;'],
  ['fields named like links', 'const page = { next: 2, left: "a", right: "b" }; page.next;'],
  ['an array that two objects share', 'const xs = [1], a = { xs }, b = { xs }; a.xs;'],
])('%s keep their boxes', async (_, source) => {
  expect(look(await record(source))).toBeNull();
});

test('a half-reversed list leads into its old head from the left, and every part is counted', async () => {
  const scene = look(
    await record(`class Link { constructor(readonly value: number, public next: Link | null) {} }
const list = { head: new Link(1, new Link(2, new Link(3, new Link(4, null)))) };
let [done, rest]: (Link | null)[] = [null, list.head];
for (let n = 0; n < 2; n++) [rest!.next, done, rest] = [done, rest, rest!.next];
rest!.value;`),
  );
  const [one, two] = ['1', '2'].map((value) => nodesOf(scene).find(({ text }) => text === value));
  expect(two.x + two.width).toBeLessThan(one.x);
  expect(scene.panels[0].name).toBe('Object #5: list of 1, list of 2');
});
