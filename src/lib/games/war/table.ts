import type {
  Area,
  PileLayout,
  TableLayout,
} from '#lib/cards/layout.ts';

const PLAYERS = ['one', 'two'];

const hands = PLAYERS.map((number, seat): PileLayout => ({
  name: `Player ${number}`,
  short: [`P${seat + 1}`],
  phrase: `player ${number}’s hand`,
  path: ['game', '#hands', seat],
  top: 'first',
  spread: 'stack',
  facing: 'down',
}));

const upturned = PLAYERS.map((number, seat): PileLayout => ({
  name: `Turned up by player ${number}`,
  short: ['Turned up', 'Up'],
  phrase: 'the table',
  path: ['game', '#upturned', seat],
  top: 'first',
  spread: 'stack',
}));

// The hands, the upturned cards and the pot. The deck comes first.
const WIDE: Area[] = [
  [0.1, 1.95, 1.5, 1.8],
  [7.4, 1.95, 1.5, 1.8],
  [1.6, 1.95, 1.4, 1.8],
  [6, 1.95, 1.4, 1.8],
  [3, 1.95, 3, 1.8],
];
const NARROW: Area[] = [
  [0.1, 2.1, 1.5, 1.8],
  [4.2, 2.1, 1.5, 1.8],
  [1.65, 2.1, 1.2, 1.8],
  [2.95, 2.1, 1.2, 1.8],
  [0.8, 4.1, 4.2, 1.8],
];

export const table: TableLayout = {
  piles: [
    {
      name: 'Deck',
      path: ['game', '#deck'],
      top: 'first',
      spread: 'stack',
      facing: 'down',
    },
    ...hands,
    ...upturned,
    {
      name: 'Pot',
      path: ['game', '#pot'],
      top: 'first',
      spread: 'fan',
      facing: 'kept',
    },
  ],
  felts: [
    {
      width: 9,
      height: 4.2,
      areas: [null, ...WIDE],
      loose: [1.3, 0.25, 7.2, 1.4],
    },
    {
      width: 9,
      height: 4.2,
      areas: [[3.75, 0.12, 1.5, 1.7], ...WIDE],
      loose: [5.5, 0.25, 3.3, 1.4],
    },
    {
      width: 5.8,
      height: 6,
      areas: [null, ...NARROW],
      loose: [0.8, 0.3, 4.8, 1.4],
    },
    {
      width: 5.8,
      height: 6,
      areas: [[0.1, 0.2, 1.5, 1.8], ...NARROW],
      loose: [2, 0.3, 3.6, 1.4],
    },
  ],
};
