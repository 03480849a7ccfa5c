import type {
  Area,
  Felt,
  PileLayout,
  TableLayout,
} from '#lib/cards/layout.ts';
import { COLUMNS, PILE_NAMES, WASTE } from './places.ts';

const MARGIN = 0.06;

const piles = PILE_NAMES.map((name, pile): PileLayout => {
  const [word, number] = name.split(' ');
  return {
    name,
    short: number
      ? [`${word.slice(0, 5)}. ${number}`, word[0] + number]
      : [word[0]],
    path: ['game', '#piles', pile],
    spread: COLUMNS.includes(pile) ? 'column' : 'stack',
  };
});

/** Seven lanes, with a gap after the waste for a card in flight. */
function felt(lane: number, upper: number, height: number): Felt {
  const above = (n: number): Area => [
    MARGIN + n * lane,
    0.08,
    lane,
    upper,
  ];
  const below = (n: number): Area => [
    MARGIN + n * lane,
    upper + 0.16,
    lane,
    height - upper - 0.8,
  ];
  return {
    width: 2 * MARGIN + COLUMNS.length * lane,
    height,
    areas: piles.map((_, pile) =>
      COLUMNS.includes(pile)
        ? below(COLUMNS.indexOf(pile))
        : above(pile > WASTE ? pile + 1 : pile),
    ),
    loose: above(WASTE + 1),
  };
}

export const table: TableLayout = {
  piles,
  felts: [felt(1.5, 1.8, 7.6), felt(1.12, 1.9, 9.4)],
};
