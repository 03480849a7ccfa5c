import { workOut } from '#lib/sandbox/parts.ts';
import type { Sandbox } from '#lib/sandbox/sandbox.ts';
import { liveStep } from '#lib/sandbox/watch.ts';
import { compileParts } from '#lib/trace/compile/compile.ts';
import { isTelling, stepsWorkingOut, workedOutBy } from '#lib/trace/query/parts.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { RunRequest } from '#lib/trace/request.ts';
import type { Row } from './trace-rows.ts';

/** For each of `steps`, how its statement was worked out. */
export async function partsAt(
  sandbox: Sandbox,
  request: RunRequest,
  recording: Recording,
  steps: readonly number[],
): Promise<Row['parts'][]> {
  if (steps.length === 0) return [];
  const rows = steps.map((step) => stepsWorkingOut(recording, liveStep(recording, step)));
  const wanted = rows.flat();
  const until = wanted.reduce((last, step) => Math.max(last, workedOutBy(recording, step)), 0);
  const parted = compileParts(request.program);
  const found = await workOut(sandbox, { request, recording, parted }, wanted, until);
  return rows.map((row) =>
    row
      .flatMap((step) => found.get(step) ?? [])
      .filter(isTelling)
      .map(({ text, value }) => ({ text, value })),
  );
}
