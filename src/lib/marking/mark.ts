import type { Marked } from './marked.ts';
import type { Verdict } from '#lib/notebook/exercises/verdict.ts';
import type { ProjectVerdict } from '#lib/notebook/projects/check-project.ts';
import type { Answer, ProjectWork } from '#lib/progress/hand-in.ts';
import type { Finding } from './marker.ts';

export type Standing = 'passed' | 'failed' | 'looping' | 'broken' | 'missing' | 'untested';

/** How one student did in one exercise. */
export interface Mark {
  readonly exercise: Marked;
  readonly standing: Standing;
  readonly answer?: Answer & { readonly work?: ProjectWork };
  readonly verdict?: Verdict | ProjectVerdict;
  /** Why the checker gave no verdict. */
  readonly error?: string;
}

export function markOf(exercise: Marked, answer?: Mark['answer'], finding?: Finding): Mark {
  if (!answer) return { exercise, standing: 'missing' };
  if (!finding || finding instanceof Error) {
    return { exercise, answer, standing: 'untested', error: finding?.message };
  }
  return { exercise, answer, standing: standingOf(finding), verdict: finding };
}

function standingOf({ passed, problem, results }: Verdict): Standing {
  if (passed) return 'passed';
  if (problem) return 'broken';
  const kinds = results.map(({ failure }) => failure?.kind);
  return kinds.includes('endless') || kinds.includes('stopped') ? 'looping' : 'failed';
}

export function testsPassed({ verdict }: Pick<Mark, 'verdict'>): number {
  return verdict?.results.filter(({ failure }) => !failure).length ?? 0;
}

export function describeMark(mark: Mark): string {
  const tests = `${testsPassed(mark)} of ${mark.verdict?.results.length} tests`;
  return {
    passed: 'Passed',
    failed: tests,
    looping: `${tests}, stopped`,
    broken: 'Does not compile',
    missing: 'No answer',
    untested: 'Not tested',
  }[mark.standing];
}
