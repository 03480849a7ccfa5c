import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Compiler, CompilerFailure } from '#lib/editor/compiler.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';

let workers;
let compiler;

/** A worker that answers only when the test tells it to. */
function spawn() {
  const worker = {
    asked: [],
    terminate: vi.fn(),
    postMessage: ({ service }) => worker.asked.push(service),
    say: (data) => worker.onmessage({ data }),
  };
  workers.push(worker);
  return worker;
}

const compile = (signal) => compiler.ask('compile', ['main.ts', {}], signal);

beforeEach(() => {
  vi.useFakeTimers();
  workers = [];
  compiler = new Compiler(spawn);
});
afterEach(() => vi.useRealTimers());

test('a refusal becomes a CompileError with its place', async () => {
  const asked = compile();
  const place = { file: 'main.ts', line: 2, column: 3 };
  workers[0].say({ type: 'ready' });
  workers[0].say({ type: 'refusal', message: 'No.', place });
  await expect(asked).rejects.toEqual(new CompileError('No.', place));
});

test('after a failed load, the next question gets a new worker', async () => {
  const first = compile();
  workers[0].onerror({ preventDefault() {} });
  await expect(first).rejects.toBeInstanceOf(CompilerFailure);
  const second = compile();
  workers[1].say({ type: 'ready' });
  workers[1].say({ type: 'answer', value: 7 });
  expect(await second).toBe(7);
});

test('a stopped compilation rejects at once, and a hung worker is replaced', async () => {
  const stop = new AbortController();
  const hung = compile(stop.signal);
  workers[0].say({ type: 'ready' });
  stop.abort('stopped');
  await expect(hung).rejects.toBe('stopped');
  void compile();
  vi.advanceTimersByTime(5000);
  expect(workers[0].terminate).toHaveBeenCalled();
  workers[1].say({ type: 'ready' });
  expect(workers[1].asked).toEqual(['compile']);
});

test('a type check that hangs makes way for a run, and is given up in the end', async () => {
  const check = compiler.ask('check', [{}, []]);
  workers[0].say({ type: 'ready' });
  const run = compile();
  vi.advanceTimersByTime(5000);
  workers[1].say({ type: 'ready' });
  workers[1].say({ type: 'answer', value: 7 });
  expect([await run, workers[1].asked]).toEqual([7, ['compile', 'check']]);
  vi.advanceTimersByTime(60_000);
  await expect(check).rejects.toThrow('no answer in 60 seconds');
});
