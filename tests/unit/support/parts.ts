import { expect } from 'vitest';
import { attempt } from '#lib/sandbox/attempt.ts';
import { partsRequest, workOut } from '#lib/sandbox/parts.ts';
import { compileParts } from '#lib/trace/compile/compile.ts';
import { sandbox } from './record.ts';

const everyStep = (recording) => Array.from({ length: recording.steps }, (_, step) => step);

/** Each step's parts. */
export function allParts(request, recording) {
  const run = { request, recording, parted: compileParts(request.program) };
  return workOut(sandbox, run, everyStep(recording), recording.lastStep);
}

/** With every part of every step noted, a program still takes the same steps and prints the same. */
export async function expectSameWithParts(request, recording) {
  const { program } = request;
  const run = { request, recording, parted: compileParts(program) };
  const again = partsRequest(run, everyStep(recording), recording.lastStep);
  const result = await attempt(sandbox.spawn, again, {});
  const { steps, output, error } = recording;
  expect(result.summary).toMatchObject({ steps, output, error });
  const strays = result.parts.filter(({ step, site }) => {
    return program.sites[site] !== recording.siteAt(step);
  });
  expect(strays).toEqual([]);
}
