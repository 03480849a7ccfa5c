import type { GameSetup } from '#lib/games/setup.ts';

/** A table with a row for each pile: its label, then its variable. */
export function rows(
  piles: Record<string, string>,
): Partial<GameSetup> {
  return {
    table: {
      piles: Object.entries(piles).map(([name, variable]) => ({
        name,
        path: [variable],
        top: 'first',
        spread: 'row',
      })),
    },
  };
}
