import type { Parted } from '#lib/trace/parts.ts';
import { type Part, partsByStep } from '#lib/trace/query/parts.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { Ref } from '#lib/trace/query/values.ts';
import type { RunRequest } from '#lib/trace/request.ts';
import { attempt } from './attempt.ts';
import { SandboxError } from './protocol.ts';
import type { Sandbox } from './sandbox.ts';

/** A recording, the request that made it, and its program with every part noted. */
export interface PartedRun {
  readonly request: RunRequest;
  readonly recording: Recording;
  readonly parted: Parted;
}

const MOST_MESSAGES = 10_000;

/**
 * The parts of each of `steps` that had finished by the step `until`. They come from a second run,
 * which is thrown away. A step that it did not reach is left out.
 */
export async function workOut(
  sandbox: Sandbox,
  run: PartedRun,
  steps: readonly number[],
  until: number,
  signal?: AbortSignal,
  onProgress?: (steps: number) => void,
): Promise<Map<number, Part[]>> {
  const { request, recording, parted } = run;
  const result = await attempt(sandbox.spawn, partsRequest(run, steps, until), {
    signal,
    onProgress,
  });
  if ('cause' in result) {
    throw new SandboxError(`Working out the parts reached the limit of ${result.cause}.`);
  }
  if (result.disturbed) {
    const plain = { ...run, request: { ...request, iterate: undefined } };
    return workOut(sandbox, plain, steps, until, signal, onProgress);
  }
  const found = partsByStep(recording, parted, result.parts ?? []);
  const reached = steps.filter((step) => step < result.summary.steps);
  return new Map(reached.map((step) => [step, found.get(step) ?? []]));
}

export function partsRequest(run: PartedRun, steps: readonly number[], until: number): RunRequest {
  const { request, recording, parted } = run;
  return {
    ...request,
    program: { ...request.program, modules: parted.modules },
    maxSteps: Math.min(until, recording.lastStep) + 1,
    parts: { steps, messages: messagesOf(recording) },
  };
}

function messagesOf({ throws, heap, writes }: Recording): (string | null)[] {
  return throws.slice(0, MOST_MESSAGES).map(({ value, next }) => {
    const message = value instanceof Ref && heap.field(value, 'message', writes.timeOf(next));
    return typeof message === 'string' ? message : null;
  });
}
