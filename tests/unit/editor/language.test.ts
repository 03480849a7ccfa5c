import { expect, test } from 'vitest';
import { editedExhibit } from '#lib/debugger/editing/edited-exhibit.ts';
import { requestOf } from '#lib/debugger/exhibit.ts';
import { services } from '#lib/editor/worker/services.ts';
import { LIBRARY } from '#lib/editor/worker/texts.ts';
import { setup } from '#lib/games/war/setup.ts';
import examples from 'virtual:course/examples';
import { sandbox } from '../support/record.ts';

const check = (files) => services.check(files, Object.keys(files));
const messages = (text) => check({ 'main.ts': text }).map(({ message }) => message);
/** The bar marks the cursor. */
const cursor = (text) => ({
  files: { 'main.ts': text.replace('|', '') },
  file: 'main.ts',
  offset: text.indexOf('|'),
});

test('no file of the games shows a false error', () => {
  const games = [...LIBRARY].filter(([path]) => path.startsWith('#lib/games/'));
  expect(games.map(([path]) => path)).toContain('#lib/games/war/machine.ts');
  expect(check(Object.fromEntries(games))).toEqual([]);
});

test('xstate’s own types catch a guard that does not exist', () => {
  const path = '#lib/games/war/machine.ts';
  const [problem] = check({
    [path]: LIBRARY.get(path).replace("guard: 'bothAreOut'", "guard: 'nope'"),
  });
  expect(problem.message).toContain('nope');
});

test('a strict type error has its place', () => {
  expect(check({ 'main.ts': '\nconst rank: number = null;' })).toMatchObject([
    { kind: 'type', line: 2, column: 7, from: 7, to: 11 },
  ]);
});

test('a name declared twice is a syntax error, since the program will not run', () => {
  const kinds = check({ 'main.ts': 'let a = 1;\nlet a = 2;' }).map(({ kind }) => kind);
  expect(kinds).toEqual(['type', 'syntax']);
});

test('a syntax error is reported once', () => {
  expect(check({ 'main.ts': 'const = (;' })).toMatchObject([{ kind: 'syntax', line: 1 }]);
});

test('a private name used outside its class keeps the program from running', () => {
  const text = 'class Player { #secret = 1; }\nconsole.log(new Player().#secret);';
  expect(check({ 'main.ts': text })).toMatchObject([{ kind: 'syntax', line: 2 }]);
});

test('a program has a console, timers and the whole language, but no page', () => {
  expect(
    messages('const name = await [1].toSorted(); setTimeout(() => console.log(name));'),
  ).toEqual([]);
  expect(messages('document.title')).toEqual([
    "Cannot find name 'document'. A program here has the language, a console and timers.",
  ]);
});

test('one editor’s files leave no trace for the next', () => {
  const main = "import { Card } from '#lib/cards/card.ts'; import { a } from './a.ts';";
  expect(
    check({ 'main.ts': main, 'a.ts': 'export const a = 1;', '#lib/cards/card.ts': '' }),
  ).toHaveLength(1);
  expect(messages(main)).toEqual([expect.stringContaining("Cannot find module './a.ts'")]);
});

test('hover gives a type, and completion gives members', () => {
  expect(services.describe(cursor('const ha|nd = [1];')).signature).toBe('const hand: number[]');
  const at = cursor("import { Pile } from '#lib/games/war/pile.ts'; new Pile().|");
  expect(services.suggest(at).map(({ name }) => name)).toContain('takeTop');
  expect(services.explain(at, 'takeTop').signature).toBe('(method) Pile.takeTop(): Card');
});

test('an edited pile is asked for its cards, and an untouched one is not', () => {
  const [entry, pile] = ['#lib/games/war/machine.ts', '#lib/games/war/pile.ts'];
  const original = { program: services.compile(entry, {}), setup };
  const edit = (path) => {
    const program = services.compile(entry, { [path]: `${LIBRARY.get(path)}// mine` });
    return editedExhibit(original, { program });
  };
  expect(edit(pile)).toMatchObject({ setup, request: { iterate: ['Pile'] } });
  expect(edit(entry).request).toBeUndefined();
});

const LAST_LINES = {
  aliasing: 'true false',
  closures: 'North has 7',
  'linked-list': "[ 'king', 'queen', 'jack' ]",
  recursion: 'Q♦ K♥ A♠',
  'async-order': 'C: a timer',
  machine: 'The dealer has 23.',
  cards: expect.stringMatching(/^Black: (\w+[♣♠] ?)+$/),
};

test.each(examples)('the example $name is well typed, and runs', async ({ name, files }) => {
  expect(check(files)).toEqual([]);
  const program = services.compile(Object.keys(files)[0], files);
  const { error, output } = await sandbox.run(requestOf({ program }, {}));
  expect([error, output.at(-1)]).toEqual([null, LAST_LINES[name]]);
});

test('the checker knows the stand-ins for Node and its packages', () => {
  const text = `import assert, { strict } from 'node:assert'; import { deepEqual } from 'assert/strict';
import Emitter, { EventEmitter } from 'events'; import deck from './deck.json';
import readline, { type Interface } from 'readline'; import * as later from 'node:readline/promises';
import { stdin as input, stdout as output, exit } from 'node:process';
import keyboard from 'readline-sync'; import promptSync from 'prompt-sync';
const rank: string | null = prompt(import.meta.url + process.argv[1] + process.env.HOME);
assert(rank); strict.equal(rank.length, deck.size); deepEqual([], []); assert.ok(rank);
class Dealer extends EventEmitter {} new Dealer().on('deal', (card: string) => card); new Emitter();
const lines: Interface = readline.createInterface({ input, output: process.stdout });
lines.question('?', (answer) => answer.trim()); lines.on('line', (line) => line.trim());
for await (const line of lines) process.stdout.write(line);
const typed: string = (await later.createInterface({ input, output }).question('?')) + promptSync()('?');
if (keyboard.keyInYN(typed) && confirm('Sure?')) exit(keyboard.questionInt());
const slip: number = keyboard.question();`;
  const problems = check({ 'main.ts': text, 'deck.json': '{ "size": 52 }' });
  expect(problems.map(({ line, message }) => `${line} ${message}`)).toEqual([
    "14 Type 'string' is not assignable to type 'number'.",
  ]);
});

test.each([
  'total = 0; for (i = 0; i < 010; i++) total += i;',
  'function score(hand) { return hand.length; }',
  'class Card { constructor() { this.rank = 1; } } new Card().rank;',
  "const keyboard = require('readline-sync'); module.exports = { a: keyboard.question() - '1' };",
  "console.log(window.prompt('Rank?').trim(), prompt('Suit?').trim());",
])('pasted JavaScript, %j, has no type errors', (text) => expect(messages(text)).toEqual([]));

test('pasted JavaScript is still told of a name that does not exist, and TypeScript of everything', () => {
  expect(messages('function score(hand) { return hnd; }')).toEqual([
    expect.stringContaining("'hnd'"),
  ]);
  expect(messages('function score(hand): void {}')).toEqual([
    expect.stringContaining("'any' type"),
  ]);
  expect(messages("let rank = 1; rank = 'ace';")).toHaveLength(1);
  expect(check({ 'a.json': '{ "a": }' })).toMatchObject([{ kind: 'syntax' }]);
});
