import type { GameSetup, TableLayout } from 'faceup/card-kit';

type Area = [number, number, number, number];

function tableFor(players: number): TableLayout {
  const seats = [...Array(players).keys()];
  const row = (top: number): Area[] =>
    seats.map((seat) => [0.2 + 1.8 * seat, top, 1.6, 1.8]);
  const left = 0.3 + 1.8 * players;
  return {
    piles: [
      ...seats.map((seat) => ({
        name: `Player ${seat + 1}`,
        phrase: `player ${seat + 1}’s hand`,
        path: ['felt', 'hands', seat],
        ...({ top: 'first', spread: 'stack', facing: 'down' } as const),
      })),
      ...seats.map((seat) => ({
        name: `Turned up by player ${seat + 1}`,
        short: ['Turned up', 'Up'],
        phrase: 'the table',
        path: ['felt', 'up', seat],
        spread: 'stack' as const,
      })),
      {
        name: 'Pot',
        path: ['felt', 'pot'],
        top: 'first',
        spread: 'fan',
      },
    ],
    felts: [
      {
        width: left + 3.2,
        height: 4.2,
        areas: [...row(2.2), ...row(0.2), [left, 0.2, 3, 1.8]],
        loose: [left, 2.4, 3, 1.4],
      },
    ],
  };
}

export function setupFor(changes: number): Partial<GameSetup> {
  const [stake, players] = [changes > 0 ? 3 : 2, changes > 1 ? 3 : 2];
  return {
    title: 'War',
    start: (seed) => ({ input: { seed, players, stake }, events: [] }),
    landmarks: [],
    table: tableFor(players),
    plot: { label: 'Player 1’s cards', piles: [0, players] },
  };
}
