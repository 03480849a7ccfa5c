import { expect, test } from 'vitest';
import { handleOf, namedAt, offersOf } from '#lib/debugger/bench/at-hand.ts';
import { testOf } from '#lib/debugger/bench/test-text.ts';
import { watch } from '#lib/sandbox/watch.ts';
import { withCalls } from '#lib/trace/compile/bench-calls.ts';
import { readRequest } from '../support/reading.ts';
import { gameRequest, record, requestFor, sandbox } from '../support/record.ts';

const STACK = `class Stack<Item> {
  #items: Item[] = [];
  static of(first: number) { return new Stack<number>(); }
  get size() { return this.#items.length; }
  push(item: Item): void {
    this.#items.push(item);
  }
  pop() {
    if (this.size === 0) throw new RangeError('empty');
    return this.#items.pop();
  }
  private tidy() {}
}
const stack = new Stack<number>();
let total = 0;
stack.push(1);
console.log(stack.size, total);`;

function branched(request, ...visits) {
  const inputs = visits.flatMap(([step, ...codes]) => codes.map((code) => ({ step, code })));
  return { ...request, inputs, program: withCalls(request.program, inputs) };
}

/** Makes calls before the first statement on a line, or at the end. */
async function call(source, line, ...codes) {
  const plain = requestFor(source);
  const own = await sandbox.record(plain);
  const isThere = (site) => site.file === 0 && site.line === line && site.kind !== 'end';
  const step = line === 'end' ? own.lastStep : own.findStep(-1, 1, isThere);
  const request = branched(plain, [step, ...codes]);
  const recording = await sandbox.record(request);
  const rows = request.inputs.map((input, at) => ({ ...input, result: recording.calls[at] }));
  return { request, recording, own, step, rows, texts: recording.calls.map(({ text }) => text) };
}

test('calls change the run from their step on, and the steps before it stay as they were', async () => {
  const { recording, own, step, texts } = await call(
    STACK,
    17,
    'stack.push(5)',
    'total = 7',
    'stack.size',
  );
  expect(texts).toEqual(['undefined', '7', '2']);
  expect([own.output, recording.output]).toEqual([['1 0'], ['2 7']]);
  for (let at = 0; at <= step; at++) expect(recording.siteAt(at)).toEqual(own.siteAt(at));
  const last = recording.lastStep;
  const total = recording.variables.find(
    recording.stack.frameAt(last),
    'total',
    recording.timeOf(last),
  );
  expect(total.value).toBe(7);
});

test('a throw ends only its own call, and what a call declares stays', async () => {
  const calls = [
    'const other = new Stack<string>()',
    'other.pop()',
    'nothing()',
    '[1, 2].map((n) => n * 2)',
  ];
  const { recording, texts } = await call(
    STACK,
    'end',
    ...calls,
    'for (const s of "ab") other.push(s)',
    'other.size // two',
  );
  expect(texts).toEqual([
    expect.stringMatching(/^Stack #\d+$/),
    'throws RangeError: empty',
    'throws ReferenceError: nothing is not defined',
    '[2, 4]',
    'undefined',
    '2',
  ]);
  expect(recording.error).toBeNull();
});

test('a private field can be used inside its class alone, and a write to it is recorded', async () => {
  expect((await call(STACK, 'end', 'stack.#items', 'stack?.#items', 'stack.size')).texts).toEqual([
    'throws TypeError: #items is private, so only code inside its own class can use it.',
    'throws TypeError: #items is private, so only code inside its own class can use it.',
    '1',
  ]);
  const { recording, texts } = await call(STACK, 6, 'item', 'this.#items = [8, 9]');
  expect([texts[0], recording.output]).toEqual(['1', ['3 0']]);
  const [last, time] = [recording.lastStep, recording.timeOf(recording.lastStep)];
  const stack = recording.variables.find(recording.stack.frameAt(last), 'stack', time).value;
  expect(
    recording.heap.fields(stack, time).map(({ value }) => recording.heap.size(value, time)),
  ).toEqual([3]);
});

test('a call knows every file’s names, an object by its number, and an earlier visit’s variables', async () => {
  const files = {
    'main.ts': "import { make } from './box.ts';\nmake();\nmake();",
    'box.ts': 'class Box { n = 3; }\nexport const make = () => { const box = new Box(); };',
  };
  const { request, recording, step, texts } = await call(
    files,
    3,
    'const mine = new Box()',
    'box1.n',
  );
  expect(texts).toEqual(['Box #2', '3']);
  const again = branched(
    requestFor(files),
    [step, ...request.inputs.map(({ code }) => code)],
    [recording.lastStep, 'mine.n + 1'],
  );
  expect((await sandbox.record(again)).calls.at(-1).text).toBe('4');
});

test('timers that a call sets at the end still run, and a loop that never ends meets the limit', async () => {
  expect(
    (await call(STACK, 'end', 'setTimeout(() => console.log("late"))')).recording.output,
  ).toEqual(['1 0', 'late']);
  const { recording } = await call(STACK, 'end', 'while (true) total++');
  expect([recording.stopped, recording.calls[0].end > recording.lastStep]).toEqual(['steps', true]);
});

test.each([
  ['stack.push(', /Syntax error/],
  ['// nothing', /Type a call/],
  ['await stack', /cannot `await`/],
  ["import x from './x.ts'", /no `import`/],
  ['return 1', /Leave out `return`/],
  ['const total = 1', /has used the name `total`/],
])('%s is refused with its cause', (code, message) => {
  expect(() => branched(requestFor(STACK), [0, 'total', code])).toThrow(message);
});

test('at a rest of War, a call takes a card from a hand, and can be stepped into', async () => {
  const plain = await gameRequest('war', 7);
  const rest = (await sandbox.record(plain)).machine.rests[1];
  const request = branched(plain, [
    rest,
    'hands[0].takeTop()',
    '[...hands[0]].length + [...hands[1]].length',
  ]);
  const { setup } = await import('#lib/games/war/setup.ts');
  const { recording, stops, sentence, outline } = await readRequest(request, setup, {
    program: plain.program,
  });
  expect(recording.calls.map(({ text }) => text)).toEqual([expect.stringMatching(/^Card #/), '51']);
  const [first] = recording.calls;
  const steps = stops(rest, first.end);
  expect(steps.map((step) => recording.stack.frameAt(step).name)).toContain('Pile.takeTop');
  expect(sentence(first.first)).toBe('Next: the Bench runs `hands[0].takeTop()`.');
  expect(sentence(first.end)).toMatch(
    /^`hands\[0\]\.takeTop\(\)` gave `\w+.`\. Next: the Bench runs/,
  );
  expect(outline(recording.machine.rests[2]).join('\n')).not.toContain('Bench');
});

test('the line before which calls were made is not said to have done what they did', async () => {
  const { request, recording, own } = await call(
    'const list = [1];\nMath.max(1);\nlist.length;',
    2,
    'list.push(2)',
  );
  const { sentence, notes } = await readRequest(request, undefined, { program: own.program });
  expect(notes()[2] ?? '').not.toContain('list');
  expect(sentence(recording.calls[0].end)).toBe('`list.push(2)` gave `2`.');
});

test('a call is said to come from the Bench, and a test’s verdict from the test', async () => {
  const source = `import { test } from 'faceup/tests';\n${STACK}\ntest('sizes', () => void stack.size);`;
  const { request, recording, own, step } = await call(source, 'end', 'stack.pop()');
  const { sentence } = await readRequest(request, undefined, { program: own.program });
  expect(sentence(recording.calls[0].first + 1)).toMatch(/^The Bench called `Stack.pop`/);
  expect(sentence(step)).toMatch(/line 19 printed “✓ sizes”/);
});

test('a watch sees the branch', async () => {
  const { request, recording } = await call(STACK, 17, 'stack.push(5)');
  const steps = [recording.calls[0].first, recording.calls[0].end, recording.lastStep];
  const [answers] = await watch(sandbox, request, recording, ['stack.size + 0'], steps);
  expect(answers.map(({ text }) => text)).toEqual(['1', '2', '2']);
});

test('an object offers its public methods, and a class its constructor', async () => {
  const recording = await record(STACK);
  const { lastStep, program } = recording;
  const named = namedAt(recording, lastStep, lastStep);
  const labels = named.map((handle) => [
    handle.path,
    offersOf(program, handle).map(({ label }) => label),
  ]);
  expect(Object.fromEntries(labels)).toEqual({
    Stack: ['new Stack()', 'of(first)'],
    stack: ['size', 'push(item)', 'pop()'],
  });
  const time = recording.timeOf(lastStep);
  const items = recording.heap.field(named[1].object, '#items', time);
  expect(handleOf(recording, named, items, time).path).toBe(`array${items.number}`);
});

test('calls saved as a test pass on the same code, and fail once it is broken', async () => {
  const calls = [
    'stack.push(4)',
    'const top = stack.pop()',
    '[stack.size, { "a b": -0 }]',
    'stack.pop();',
    'stack.pop()',
  ];
  const { recording, rows } = await call(STACK, 'end', ...calls);
  const { imports, test: text } = testOf(recording, rows, 'last in, first out', STACK);
  expect((await record(`${imports}${STACK}\n${text}`)).output).toEqual([
    '1 0',
    '✓ last in, first out',
  ]);
  const broken = await record(
    `${imports}${STACK.replace('#items.pop()', '#items.shift()')}\n${text}`,
  );
  expect(broken.output.slice(1)).toEqual(['✗ last in, first out', '  top: expected 4, got 1']);
});

test('a saved test expects an object by its fields, unless some are private', async () => {
  const source = `class Point { constructor(readonly x: number) {} }
class Secret { constructor(private readonly code: number) {} }
class Digits { n = 1; *[Symbol.iterator]() { yield this.n; } }
const make = (Kind) => new Kind(1);`;
  const calls = [
    'const own = new Point(2)',
    'make(Point)',
    'make(Secret)',
    'make(Digits)',
    'make(Pont)',
  ];
  const { recording, rows } = await call(source, 'end', ...calls);
  expect(testOf(recording, rows, 'T').test.split('\n').slice(1, -2)).toEqual([
    '  const own = new Point(2);',
    '  expectEqual("make(Point)", make(Point), { x: 1 });',
    '  make(Secret);',
    '  make(Digits);',
  ]);
});

test('an expectation outside any test prints how it went, and the program goes on', async () => {
  const { output } = await record(`import * as kit from 'faceup/tests';
    kit.expectEqual('The sum', 1 + 1, 3);
    kit.expectEqual('The product', 1 * 1, 1);
    kit.expectTrue(false, 'It is false.');
    kit.expectThrow('Parsing', () => JSON.parse('{'));
    console.log(kit.chances((pick) => String(pick(2))).size);`);
  expect(output).toEqual([
    '✗ The sum: expected 3, got 2',
    '✓ The product',
    '✗ It is false.',
    '✓ Parsing',
    '2',
  ]);
});

test('objects that hide their fields are never called equal, unless they are one', async () => {
  const { output } =
    await record(`import { chances, expectEqual, expectThrow, test } from 'faceup/tests';
    class Account { #balance: number; constructor(n: number) { this.#balance = n; } }
    class Savings extends Account {}
    class Point { x = 1; }
    const rich = new Savings(100);
    expectEqual('One', [rich, new Point()], [rich, new Point()]);
    expectEqual('Two', [rich], [new Savings(0)]);
    test('Arrays', () => { chances((pick) => [pick(2)]); });
    test('Slip', () => expectThrow('It', () => { throw new IllegalStateException(); }));`);
  expect(output.join('\n')).toMatch(
    /^✓ One\n✗ expectEqual cannot see the # fields of Savings.*\n✗ Arrays\n.*join.*\n✗ Slip\n.*is not defined$/,
  );
});
