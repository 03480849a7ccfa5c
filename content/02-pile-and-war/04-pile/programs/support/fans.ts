import type { Area, Felt } from '#lib/cards/layout.ts';
import type { GameSetup } from '#lib/games/setup.ts';

const [WIDTH, HEIGHT] = [3, 2.1];

function felt(piles: number, columns: number): Felt {
  const areas = Array.from({ length: piles }, (_, n): Area => [
    (n % columns) * WIDTH + 0.1,
    Math.floor(n / columns) * HEIGHT + 0.2,
    WIDTH - 0.2,
    HEIGHT - 0.2,
  ]);
  const [width, below] = [
    columns * WIDTH,
    Math.ceil(piles / columns) * HEIGHT,
  ];
  const loose: Area = [0.2, below + 0.3, width - 0.4, 1.4];
  return { width, height: below + 1.9, areas, loose };
}

/** A table with a fan for each pile: its label, then its variable. */
export function fans(
  piles: Record<string, string>,
): Partial<GameSetup> {
  const { length } = Object.keys(piles);
  return {
    table: {
      piles: Object.entries(piles).map(([name, variable]) => ({
        name,
        path: [variable],
        top: 'first',
        spread: 'fan',
      })),
      felts: [felt(length, length), felt(length, Math.min(length, 2))],
    },
  };
}
