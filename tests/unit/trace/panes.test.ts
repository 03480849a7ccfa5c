import { expect, test } from 'vitest';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { valueText } from '#lib/trace/query/values.ts';
import { record, recordGame } from '../support/record.ts';

const listed = (fields) => fields.map(({ name, value }) => `${name}=${valueText(value)}`).join(' ');

/** What the panes show at each `debugger` statement that the program reaches. */
async function pauses(source) {
  const recording = await record(source);
  expect(recording.error).toBeNull();
  const { stack, variables, heap, program } = recording;
  const isPause = ({ file, start }) => program.files[file].text.startsWith('debugger', start);
  return recording.stepsAt(isPause).map((step) => {
    const [frame, time] = [stack.frameAt(step), recording.timeOf(step)];
    const find = (name) => variables.find(frame, name, time).value;
    const scopes = variables.scopesOf(frame, time).filter((view) => view.variables.length > 0);
    return {
      stack: stack.at(step).map(({ name, site }) => `${name}:${site.line}`),
      scopes: scopes.map((view) => `${view.role} ${listed(view.variables)}`),
      returned: stack.returnsBefore(step).map(({ frame, value }) => [frame.name, valueText(value)]),
      fields: (name) => listed(heap.fields(find(name), time)),
      entries: (name) => heap.entries(find(name), time).map(({ value }) => valueText(value)),
    };
  });
}

test('a loop variable is listed once, and last pass’s variables are gone', async () => {
  const seen = await pauses(`for (let i = 0; i < 2; i++) { debugger; const late = i; }
for (let j = 0; j < 2; j++) { void (() => j); debugger; }
for (const k of 'a') debugger;`);
  expect(seen.map(({ scopes }) => scopes.join())).toEqual([
    ...['block i=0', 'block i=1', 'block j=0', 'block j=1', 'block k="a"'],
  ]);
});

test('shadowed names stay in their own scopes', async () => {
  const [{ scopes }] = await pauses(`const x = 1;
((x) => { try { throw 3; } catch (x) { { const x = 4; debugger; } } })(2);`);
  expect(scopes).toEqual(['block x=4', 'block x=3', 'local x=2', 'module x=1']);
});

test('each closure shows its own variables, and only those that it keeps', async () => {
  const seen = await pauses(`{
  const counter = (count, unused) => () => { count++; debugger; };
  const [one, two] = [counter(0), counter(10)];
  one(); two(); one();
}`);
  expect(seen.map(({ scopes }) => scopes.join())).toEqual(
    [1, 11, 2].map((n) => `closure count=${n}`),
  );
});

test('frames are named, and a method shows its `this`', async () => {
  const [{ stack, scopes, fields }] = await pauses(`class Pile {
  #size = 0;
  constructor() { this.top; }
  get top() { return [1].map(() => { debugger; this; }); }
}
class Stock extends Pile { static make = () => new Stock(); constructor() { super(); } }
const dealer = { deal() { Stock.make(); } };
dealer.deal();`);
  expect(stack).toEqual([
    ...['(anonymous):4', 'Pile.top:4', 'Pile.constructor:3', 'Stock.constructor:6'],
    ...['Stock.make:6', 'deal:7', '(top level):8'],
  ]);
  expect(scopes[0]).toBe('closure this=Stock #2');
  expect(fields('this')).toBe('#size=0');
});

test('awkward values read as in Node, and looking runs no getter', async () => {
  const [{ entries, fields, scopes }] = await pauses(`let runs = 0;
const values = [NaN, -0, , undefined, 5n, 2 ** 31, 0.1, -Infinity, 'a"b', Symbol('s')];
const box = { get lazy() { return ++runs; }, toString() { runs++; } };
const spy = new Proxy({}, { ownKeys: () => [String(runs++)], getPrototypeOf: () => (runs++, null) });
debugger;`);
  expect(entries('values').join(' ')).toBe(
    'NaN -0 <empty> undefined 5n 2147483648 0.1 -Infinity "a\\"b" Symbol(s)',
  );
  expect(fields('box')).toBe('lazy=[Getter/Setter] toString=function toString');
  expect(scopes).toEqual(['module runs=0 values=Array #1 box=Object #2 spy=Proxy #3']);
});

test('returned values are shown innermost first, and a call that threw has none', async () => {
  const seen = await pauses(`const inner = () => 1, outer = () => inner() + 1;
function fails() { throw 0; }
outer(); debugger;
try { fails(); } catch { debugger; }`);
  expect(seen.map(({ returned }) => returned.join(' '))).toEqual(['inner,1 outer,2', '']);
});

test('a generator runs under whoever resumed it, and an async function wakes alone', async () => {
  const seen = await pauses(`function* deal() { debugger; yield; debugger; }
const cards = deal();
function north() { cards.next(); }
async function south(n) { debugger; await 0; cards.next(); debugger; }
north();
south(7);
debugger;`);
  expect(seen.map(({ stack }) => stack.join(' '))).toEqual([
    'deal:1 north:3 (top level):5',
    'south:4 (top level):6',
    '(top level):7',
    'deal:1 south:4',
    'south:4',
  ]);
  expect(seen[4].scopes[0]).toBe('local n=7');
});

test('a variable that a namespace exports changes in its object too', async () => {
  const [{ fields }] =
    await pauses(`namespace Score { export let points = 0; export const add = () => points++; }
Score.add();
debugger;`);
  expect(fields('Score')).toMatch(/^points=1 /);
});

test('changing a comparison in a game’s source changes who wins', async () => {
  const path = '#lib/games/war/rules.ts';
  const swapped = readFromDisk(path).replace(/lead ([<>])/g, (_, sign) => `0 ${sign} lead +`);
  const winners = [];
  for (const edits of [{}, { [path]: swapped }]) {
    const { output } = await recordGame('war', 1, { hands: '9C / 2D' }, edits);
    winners.push(/^Player (\w+) wins the game/.exec(output.at(-1))[1]);
  }
  expect(winners).toEqual(['one', 'two']);
});
