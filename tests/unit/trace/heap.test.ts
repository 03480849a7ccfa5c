import { test } from 'vitest';
import { gameRequest, requestFor, sandbox } from '../support/record.ts';
import { PROGRAMS } from './fixtures.ts';
import { expectLiveHeap } from './live.ts';

// A watch, which is how the live heap is read, cannot work inside these two.
const READABLE = PROGRAMS.filter(({ name }) => !['meddling.js', 'namespaces.ts'].includes(name));

test.each(READABLE)('the recorded heap of $name equals the live one', async ({ files }) => {
  const request = requestFor(files);
  const recording = await sandbox.record(request);
  await expectLiveHeap(request, recording, recording.steps > 1000 ? 10 : 150);
});

test.each([
  ['dealing', {}],
  ['war', {}],
  ['solitaire', { moves: '0:1 0:1 1:6 flip:7 12:2 recycle' }],
])('the recorded heap of %s equals the live one', async (game, values) => {
  const request = await gameRequest(game, 61, values);
  await expectLiveHeap(request, await sandbox.record(request), 40);
});
