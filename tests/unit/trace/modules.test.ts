import { expect, test } from 'vitest';
import { watch } from '#lib/sandbox/watch.ts';
import { record, requestFor, sandbox } from '../support/record.ts';

test('modules run once and in order, through cycles and re-exports, with live bindings', async () => {
  const request = requestFor({
    'main.ts': `console.log('main');
import Deck, { isEven, dealt, deal, rules, type Rank } from './all';
import * as all from './all/index.ts';
deal();
console.log(isEven(4), dealt, all.dealt, rules.ACE, new Deck().size, deal.name);`,
    'all/index.ts': `export * from '../even.js';
export { default, count as dealt, deal } from './deck';
export * as rules from './rules';
export type { Rank } from './rules';`,
    'even.ts': `import { isOdd } from './odd';
console.log('even');
export function isEven(n: number): boolean { return n === 0 || isOdd(n - 1); }`,
    'odd.ts': `import { isEven } from './even';
export const isOdd = (n: number) => n !== 0 && isEven(n - 1);
console.log('odd', isEven(0));`,
    'all/deck.ts': `export let count = 0;
export const deal = () => { [count] = [count + 1]; count++; };
export default class { size = 52; }`,
    'all/rules.ts': 'export type Rank = number;\nexport const { ACE } = { ACE: 1 };',
  });
  const recording = await sandbox.record(request);
  expect(recording.output).toEqual(['odd true', 'even', 'main', 'true 2 2 1 52 deal']);
  const answers = await watch(sandbox, request, recording, ['dealt'], [recording.lastStep]);
  expect(answers).toMatchObject([[{ text: '2' }]]);
});

test('in a cycle, an import that is read too early throws, and works later', async () => {
  const { output } = await record({
    'main.ts': `import { tryAll } from './early';
export const ace = 1;
export let unset;
tryAll();
export var hoisted = 2;
export class Pile {}
export function deal() { return 'dealt'; }
let own = 3;
export { own as renamed };
export default 7;
own++;
tryAll();`,
    'early.ts': `import seven, { ace, unset, hoisted, Pile, deal, renamed } from './main';
const attempt = (read) => { try { return String(read()); } catch (error) { return error.name; } };
const reads = [() => ace, () => unset, () => hoisted, () => Pile.name, deal, () => renamed, () => seven];
export const tryAll = () => console.log(reads.map(attempt).join(' '));
tryAll();`,
  });
  expect(output).toEqual([
    'ReferenceError ReferenceError undefined ReferenceError dealt ReferenceError ReferenceError',
    '1 undefined undefined ReferenceError dealt ReferenceError ReferenceError',
    '1 undefined 2 Pile dealt 4 7',
  ]);
});

test('a namespace is sorted, live and read-only, and prints as a module', async () => {
  const { output } = await record({
    'main.ts': `import * as count from './count';
import { again } from './again';
count.add();
try { count.total = 5; } catch (error) { console.log(error.name); }
console.log(count);
console.log(count === again, '__esModule' in count, Object.prototype.toString.call(count));`,
    'count.ts': 'export let total = 1;\nexport function add() { total++; }',
    'again.ts': "export * as again from './count';",
  });
  expect(output).toEqual([
    'TypeError',
    '[Module: null prototype] { add: [Function: add], total: 2 }',
    'true false [object Module]',
  ]);
});

test('plain JavaScript may use require, and is not strict unless it asks to be', async () => {
  const { output } = await record({
    'main.js':
      'total = require("./sum.js")(1, 2);\nconsole.log(total, (function () { return !!this; })());',
    'sum.js': 'module.exports = function (a, b) { return a + b; };',
  });
  expect(output).toEqual(['3 true']);
});

test('imports and exported constants cannot be assigned to, and defaults have their name', async () => {
  const { output } = await record({
    'main.ts': `import deal, { dealt } from './deal';
import Deck from './deck';
import shuffle from './shuffle';
const attempt = (action) => { try { action(); } catch (error) { console.log(error.name); } };
attempt(() => ACE);
export const ACE = 1;
attempt(() => ACE++);
attempt(() => ([dealt] = [1]));
console.log(ACE, dealt, deal.name, Deck.name, shuffle.name, this);`,
    'deal.ts': 'export let dealt = 0;\nexport default () => {};',
    'deck.ts': 'export default class {}',
    'shuffle.ts': 'export default async function () {}',
  });
  expect(output).toEqual([
    ...['ReferenceError', 'TypeError', 'TypeError'],
    '1 0 default default default undefined',
  ]);
});

test('a strict script’s `this` is its exports, and it knows when it is the main file', async () => {
  const source = '"use strict"; console.log(this === exports, require.main === module);';
  expect((await record({ 'main.js': source })).output).toEqual(['true true']);
});

test.each(['function f(...rest,) {}', 'const f = ()\n=> {};', 'f?.`card`;'])(
  'the script %j is a syntax error, though the compiler would mend it',
  (source) => expect(() => requestFor({ 'main.js': source })).toThrow('Syntax error'),
);

test('a pattern that names `this` before super() throws before it reads anything', async () => {
  const { output, error } = await record(`class Stock extends Object {
  constructor() { ({ size: this.size } = { get size() { console.log('read'); } }); }
}
new Stock();`);
  expect([output, error.name]).toEqual([[], 'ReferenceError']);
});

test.each([
  ['@sealed class Pile {}', 'decorators'],
  ['class Pile { accessor size = 0; }', '`accessor` fields'],
  ['using file = open();', '`using` declarations'],
  ['await using file = open();', '`using` declarations'],
  ['import("./missing.ts");', 'Cannot find the file "./missing.ts"'],
  ['import "dotenv/config";', 'importing "dotenv/config"'],
  ['import "./missing.ts";', 'Cannot find the file "./missing.ts"'],
  ['let a; let a;', 'Syntax error'],
  ['break;', 'Syntax error'],
  ['class Point { #x = 0; y() { return this.#y; } }', '#y is not declared'],
  ['const a = "open;', 'Syntax error'],
])('%s is refused by name, at its line', (source, message) => {
  expect(() => requestFor(`// One\n${source}`)).toThrow(
    expect.objectContaining({
      name: 'CompileError',
      message: expect.stringContaining(message),
      place: expect.objectContaining({ file: 'main.ts', line: 2 }),
    }),
  );
});

test('a source that is too long or too deep is refused', () => {
  expect(() => requestFor(`//${'♦'.repeat(340_000)}`)).toThrow('limit of 1 MB');
  expect(() => requestFor(`${'1 + '.repeat(50_000)}1;`)).toThrow('nested too deeply');
});

test('a module that threw throws again when it is imported again', async () => {
  const { output } = await record({
    'main.ts': `for (const n of [1, 2]) await import('./bad').catch((error) => console.log(n, error.message));`,
    'bad.ts': `console.log('loading');\nthrow new Error('no cards');\nexport {};`,
  });
  expect(output).toEqual(['loading', '1 no cards', '2 no cards']);
});
