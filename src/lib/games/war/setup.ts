import type { GameSetup } from '#lib/games/setup.ts';
import { parseAces, parseTwoHands, type WarInput } from './input.ts';
import { table } from './table.ts';

export const setup: GameSetup = {
  title: 'War',
  fields: [
    { name: 'aces', label: 'Aces', choices: ['high', 'low'] },
    { name: 'hands', label: 'Hands', example: '9C 2C / 9D 5D 3D KD' },
  ],
  start(seed, { aces, hands }) {
    const input: WarInput = {
      seed,
      aces: parseAces(aces || 'high'),
      ...(hands?.trim() && { hands: parseTwoHands(hands) }),
    };
    return { input, events: [] };
  },
  table,
  focus: ['War', '-War.rememberPosition', 'higher'],
  landmarks: [{ state: 'war.staking', label: 'War' }],
  counter: { label: 'Round', path: ['game', '#round'] },
  plot: { label: 'Player one’s cards', piles: [1, 3] },
};
