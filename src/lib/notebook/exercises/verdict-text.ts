import { counted } from '#lib/text/phrases.ts';
import type { Shown } from '#lib/notebook/harness/test-report.ts';
import type { Score, TestResult, Verdict } from './verdict.ts';

/** Paragraphs, each split at its backticks: the pieces at odd places are code. */
export function paragraphsOf(text: string): string[][] {
  return text.split(/\n\s*\n/).map((paragraph) => paragraph.replace(/\s+/g, ' ').split('`'));
}

/** Goes before any advice, which is matched on how the tests end and never reads the code. */
export const ADVICE_CAVEAT = 'Going by how the tests fail, this is the likely cause:';

function summariseScore({ caught, of, tests, rejected }: Score): string {
  if (tests === 0) return 'There are no tests yet, so no mistake is caught.';
  const catches = `Your tests catch ${caught} of ${counted(of, 'mistake')}`;
  if (rejected === 0) return `${catches}, and pass on every right answer.`;
  return `${catches}. ${counted(rejected, 'test')} ${rejected > 1 ? 'fail' : 'fails'} on a right answer.`;
}

/** One sentence on a verdict. */
export function summarise({ passed, problem, results, score }: Verdict): string {
  if (problem) return 'Your code could not be run.';
  if (score) return summariseScore(score);
  if (passed) return results.length > 1 ? `All ${results.length} tests pass.` : 'The test passes.';
  const failed = results.filter(({ failure }) => failure).length;
  return `${failed} of ${counted(results.length, 'test')} failed.`;
}

/** Names the run that a line of a verdict opens in the debugger. */
export function labelOfRun({ title, failure, caught }: TestResult): string {
  if (caught) return `Your test ${title[0].toLowerCase()}${title.slice(1)}`;
  return failure?.on ? 'Your test fails on this right answer' : `Failed test: ${title}`;
}

/** A case that is written as rows of faces, with `/` between the rows. */
export function shownCase(text: string): Shown {
  return { text, rows: text.split('/').map((row) => row.match(/[^\s,;]+/g) ?? []) };
}

/** An empty array is an empty row only beside some faces. Elsewhere it might be a list of anything. */
export function areRows(...values: (Shown | undefined)[]): boolean {
  return values.some((value) => value?.rows?.some((row) => row.length > 0));
}
