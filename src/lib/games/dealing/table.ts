import type {
  Area,
  PileLayout,
  TableLayout,
} from '#lib/cards/layout.ts';

const PLAYERS = ['one', 'two', 'three', 'four'];

const deck: PileLayout = {
  name: 'Deck',
  path: ['game', '#deck'],
  spread: 'blocks',
  badge: {
    name: 'weight',
    path: ['game', '#weights'],
    variable: 'weights',
  },
};

const hands = PLAYERS.map((number, seat): PileLayout => ({
  name: `Player ${number}`,
  phrase: `player ${number}’s hand`,
  path: ['game', '#players', seat, '#hand'],
  spread: 'row',
}));

/** Shares an area among the four hands, `across` to a row. */
function seats([x, y, width, height]: Area, across: number): Area[] {
  const wide = width / across;
  const high = (height * across) / PLAYERS.length;
  return PLAYERS.map((_, seat) => [
    x + (seat % across) * wide,
    y + Math.floor(seat / across) * high,
    wide * 0.94,
    high * 0.96,
  ]);
}

const noSeats = PLAYERS.map(() => null);

// The deck has the table to itself before the deal, and the hands
// have it afterwards.
export const table: TableLayout = {
  piles: [deck, ...hands],
  felts: [
    {
      width: 14,
      height: 6.5,
      areas: [null, ...seats([0.4, 0.3, 13.6, 4.4], 2)],
      loose: [4, 4.8, 6, 1.4],
    },
    {
      width: 16.5,
      height: 9,
      areas: [[0.3, 0.2, 14, 8.7], ...noSeats],
      loose: [14.6, 3, 1.7, 2.1],
    },
    {
      width: 19.2,
      height: 9,
      areas: [[0.3, 0.2, 9.5, 8.7], ...seats([11.7, 0.2, 7.7, 8.1], 1)],
      loose: [9.9, 3, 1.7, 2.1],
    },
    {
      width: 8,
      height: 10,
      areas: [null, ...seats([0.3, 0.2, 7.9, 8], 1)],
      loose: [1, 8.3, 5, 1.4],
    },
    {
      width: 9,
      height: 11.25,
      areas: [[0.2, 0.1, 8.6, 9.4], ...noSeats],
      loose: [1, 9.65, 6, 1.4],
    },
    {
      width: 12,
      height: 15,
      areas: [[0.2, 0.1, 11.6, 9], ...seats([0.2, 9.2, 11.95, 4.2], 2)],
      loose: [1, 13.4, 7, 1.4],
    },
  ],
};
