import { expect, test } from 'vitest';
import { record, requestFor, sandbox } from '../support/record.ts';

test.each([
  ['a loop that catches', 'for (;;) try { for (;;); } catch { continue; } finally { continue; }'],
  ['a chain of timers', 'function again() { setTimeout(again, 1000); } again();'],
  [
    'a chain of promises',
    'function again() { Promise.resolve().then(again).catch(again); } again();',
  ],
  [
    'a loop that awaits',
    'for (;;) try { await new Promise((wake) => setTimeout(wake)); } catch {}',
  ],
  ['a generator', 'function* all() { for (;;) yield 1; } [...all()];'],
])('%s stops at the limit of steps', async (_, source) => {
  const recording = await record(source, { maxSteps: 500 });
  expect(recording).toMatchObject({ steps: 500, stopped: 'steps', error: null });
});

test.each([
  ['let a;\nthrow null;', { name: 'Uncaught', message: 'null', line: 2 }],
  ['class EmptyError extends Error {}\nthrow new EmptyError();', { name: 'EmptyError', line: 2 }],
  ['class A extends Error { name = "Mine"; }\nthrow new A();', { name: 'Mine', line: 2 }],
  // As WebKit words it.
  [
    `throw new TypeError("null is not an object (evaluating 'ǂ.put(a.b = 1)')");`,
    { message: 'null is not an object', line: 1 },
  ],
  [
    `throw new TypeError("a.map(() => {\\n ǂ.step(1, ǂ0); }).last is not a function. (In 'a.map()')");`,
    { message: '(intermediate value).last is not a function.', line: 1 },
  ],
  [
    'const a = { ...[1] };\nfor (const n of { ...a });',
    { message: '(intermediate value) is not iterable', line: 2 },
  ],
  ['const a = {};\n[...a];', { message: 'a is not iterable', line: 2 }],
  ['try {\n  null.x;\n} finally {\n  0;\n}', { name: 'TypeError', line: 2 }],
  ['setTimeout(() => {\n  throw { code: 7 };\n});\n0;', { message: '{"code":7}', line: 2 }],
  ['0;\nPromise.reject(new RangeError("no"));\n0;', { name: 'RangeError', line: 2 }],
  ['0;\nawait new Promise(() => {});\n0;', { message: expect.stringMatching(/await/), line: 2 }],
])('%j ends at its line', async (source, error) => {
  const recording = await record(source);
  expect(recording).toMatchObject({ error, stopped: null });
  expect(recording.siteAt(recording.lastStep).line).toBe(error.line);
});

test.each(['get', 'set'])('a program may give every object a method called %s', async (name) => {
  const recording = await record(`Object.prototype.${name} = () => 7;\nconsole.log([].${name}());`);
  expect(recording).toMatchObject({ output: ['7'], error: null, stopped: null });
});

test('a printed error names the line that made it', async () => {
  const { output } = await record('const error = new Error("no");\nconsole.log(error);');
  expect(output).toEqual(['Error: no', '    at main.ts:1']);
});

test('runaway recursion is thousands of frames deep when it throws', async () => {
  const recording = await record('function deeper(n) { return deeper(n + 1) + 1; }\ndeeper(0);');
  expect(recording.error).toMatchObject({ name: 'RangeError', line: 1 });
  expect(recording.stack.at(recording.lastStep).length).toBeGreaterThan(2500);
});

test('recursion that catches its own overflow stops exactly at the limit of steps', async () => {
  const source = 'function again() { try { again(); } catch { again(); } }\nagain();';
  expect(await record(source, { maxSteps: 200_000 })).toMatchObject({ steps: 200_000 });
});

test('a flood of output keeps its first megabyte', async () => {
  const { stopped, output } = await record(
    'for (;;) try { console.log("x".repeat(999)); } catch {}',
  );
  expect([stopped, output.length]).toEqual(['output', 1000]);
});

test('an array too large to record stops the run, and keeps the steps before it', async () => {
  const recording = await record('console.log("kept");\nconst huge = new Uint8Array(1e8);');
  expect(recording).toMatchObject({ stopped: 'memory', output: ['kept'], steps: 2 });
});

test('a stuck built-in is placed at its line, with the steps before it', async () => {
  const request = requestFor('console.log("kept");\n/(a+)+$/.test("a".repeat(99) + "b");');
  const recording = await sandbox.record(request, { patience: 3000 });
  expect(recording).toMatchObject({ stopped: 'time', output: ['kept'], steps: 2 });
});

test('Stop keeps the steps so far', async () => {
  const stopping = new AbortController();
  const onProgress = (steps) => steps === 10 && stopping.abort();
  const recording = await sandbox.record(requestFor('for (;;);'), {
    stop: stopping.signal,
    onProgress,
  });
  expect(recording).toMatchObject({ stopped: 'stop', steps: 10 });
});

test('Stop tells how many steps it will record again, and a second Stop still gives a recording', async () => {
  const [stopping, told] = [new AbortController(), []];
  const recording = await sandbox.record(requestFor('for (;;);'), {
    stop: stopping.signal,
    onProgress: (steps) => steps === 10 && stopping.abort(),
    onStopped: (steps) => (told.push(steps), AbortSignal.abort()),
  });
  expect([told, recording.stopped]).toEqual([[10], 'stop']);
  expect(recording.steps).toBeLessThanOrEqual(10);
});
