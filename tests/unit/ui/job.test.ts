import { expect, test, vi } from 'vitest';
import { Job } from '#lib/ui/job.svelte.ts';

function begin(job: Job, onfail = vi.fn()) {
  let signal, resolve, reject;
  const result = job.run((given) => {
    signal = given;
    return new Promise((...settlers) => ([resolve, reject] = settlers));
  }, onfail);
  return { signal, resolve, reject, result, onfail };
}

test('work that is overtaken gives nothing, and leaves the later work running', async () => {
  const job = new Job();
  const [first, second, third] = [begin(job), begin(job), begin(job)];
  expect([first, second, third].map(({ signal }) => signal.aborted)).toEqual([true, true, false]);
  first.resolve('first');
  second.reject(new Error('late'));
  expect([await first.result, await second.result]).toEqual([undefined, undefined]);
  expect(second.onfail).not.toHaveBeenCalled();
  expect(job.isRunning).toBe(true);
  third.resolve('third');
  expect(await third.result).toBe('third');
  expect(job.isRunning).toBe(false);
});

test('a failure is told as an Error, whatever was thrown', async () => {
  const job = new Job();
  const { reject, result, onfail } = begin(job);
  reject('no');
  expect(await result).toBeUndefined();
  expect(onfail).toHaveBeenCalledWith(new Error('no'));
  expect(job.isRunning).toBe(false);
});

test('a cancel ends the work at once, and not the work that comes after', () => {
  const job = new Job();
  const { signal } = begin(job);
  job.cancel();
  expect([signal.aborted, job.isRunning, job.signal.aborted]).toEqual([true, false, false]);
});
