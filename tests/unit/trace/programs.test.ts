import { expect, test } from 'vitest';
import { gameRequest, requestFor, sandbox } from '../support/record.ts';
import { PROGRAMS } from './fixtures.ts';
import { expectLiveHeap } from './live.ts';

// A watch, which is how the live heap is read, cannot work inside these two.
const UNREADABLE = ['meddling.js', 'namespaces.ts'];

test.each(PROGRAMS)('$name prints and holds what it does when run plainly', async (program) => {
  const request = requestFor(program.files);
  const recording = await sandbox.record(request);
  const { output, error, stopped, steps } = recording;
  expect({ error, stopped }).toEqual({ error: null, stopped: null });
  expect(`${output.join('\n')}\n`).toBe(program.printed);
  if (!UNREADABLE.includes(program.name)) {
    await expectLiveHeap(request, recording, steps > 1000 ? 10 : 150);
  }
});

test.each([
  ['dealing', {}],
  ['war', {}],
  ['solitaire', { moves: '0:1 0:1 1:6 flip:7 12:2 recycle' }],
])('the recorded heap of %s equals the live one', async (game, values) => {
  const request = await gameRequest(game, 61, values);
  await expectLiveHeap(request, await sandbox.record(request), 40);
});
