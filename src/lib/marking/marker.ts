import type { Exercise } from '#lib/notebook/exercises/exercise.ts';
import type { Verdict } from '#lib/notebook/exercises/verdict.ts';

export type Check = (exercise: Exercise, code: string, signal: AbortSignal) => Promise<Verdict>;

export interface Job {
  readonly exercise: Exercise;
  readonly code: string;
}

/** A verdict, or why the checker itself could give none. */
export type Finding = Verdict | Error;

/** By `jobKey`. */
export type Findings = Readonly<Record<string, Finding | undefined>>;

/** Runs replay exactly, so equal answers share a finding. */
export function jobKey({ exercise, code }: Job): string {
  return `${exercise.id}\n${code}`;
}

/** Tests answers a few at a time. One that breaks the checker does not stop the rest. */
export async function testAll(
  jobs: readonly Job[],
  options: { check: Check; lanes: number; signal: AbortSignal },
  found: (job: Job, finding: Finding) => void,
): Promise<void> {
  const { check, lanes, signal } = options;
  const queue = jobs.values();
  const lane = async (): Promise<void> => {
    for (const job of queue) {
      if (signal.aborted) return;
      const finding = await check(job.exercise, job.code, signal).catch((error: Error) => error);
      if (!signal.aborted) found(job, finding);
    }
  };
  await Promise.all(Array.from({ length: lanes }, lane));
}
