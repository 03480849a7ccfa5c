import { counted } from '#lib/cards/notation.ts';
import { parseCards, words } from '#lib/cards/parse.ts';
import type { Shown } from '#lib/notebook/harness/report.ts';
import type { Verdict } from './verdict.ts';

/** Paragraphs, each split at its backticks: the pieces at odd places are code. */
export function paragraphsOf(text: string): string[][] {
  return text.split(/\n\s*\n/).map((paragraph) => paragraph.replace(/\s+/g, ' ').split('`'));
}

/** Goes before any advice, which is matched on how the tests end and never reads the code. */
export const ADVICE_CAVEAT = 'Going by how the tests fail, this is the likely cause:';

/** One sentence on a verdict. */
export function summarise({ passed, problem, results }: Verdict): string {
  if (problem) return 'Your code could not be run.';
  if (passed) return results.length > 1 ? `All ${results.length} tests pass.` : 'The test passes.';
  const failed = results.filter(({ failure }) => failure).length;
  return `${failed} of ${counted(results.length, 'test')} failed.`;
}

/** A failure's deal, to be drawn. It came from the sandbox, so it may not be cards at all. */
export function shownDeal(deal: string): Shown {
  try {
    return { text: deal, hands: deal.split('/').map((hand) => words(hand).flatMap(parseCards)) };
  } catch {
    return { text: deal };
  }
}

/** An empty array is "no cards" only beside some cards. Elsewhere it might be a list of anything. */
export function areCards(...values: (Shown | undefined)[]): boolean {
  return values.some((value) => value?.hands?.some((hand) => hand.length > 0));
}
