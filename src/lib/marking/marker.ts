import type { Marked } from './marked.ts';
import type { Verdict } from '#lib/notebook/exercises/verdict.ts';

type Setting = 'company' | 'alone';

/** In `company` it rejects if a worker is lost, since that may be another answer's doing. */
export type Check = (job: Job, setting: Setting, signal: AbortSignal) => Promise<Verdict>;

export interface Job {
  readonly exercise: Marked;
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

/**
 * Tests answers a few at a time. One that exhausts the memory brings down those beside it, so any
 * that gets no verdict is tested again at the end, alone.
 */
export async function testAll(
  jobs: readonly Job[],
  { check, lanes, signal }: { check: Check; lanes: number; signal: AbortSignal },
  found: (job: Job, finding: Finding) => void,
): Promise<void> {
  const setAside: Job[] = [];
  const lane = async (queue: Iterable<Job>, setting: Setting): Promise<void> => {
    for (const job of queue) {
      if (signal.aborted) return;
      const finding = await check(job, setting, signal).catch((error: Error) => error);
      if (finding instanceof Error && setting === 'company') setAside.push(job);
      else if (!signal.aborted) found(job, finding);
    }
  };
  const shared = jobs.values();
  await Promise.all(Array.from({ length: lanes }, () => lane(shared, 'company')));
  await lane(setAside, 'alone');
}
