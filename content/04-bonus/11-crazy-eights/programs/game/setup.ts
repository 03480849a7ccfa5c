import { parseHands } from '#lib/cards/parse.ts';
import type { GameSetup } from 'faceup/card-kit';
import { InputError, quote } from '#lib/random/input-error.ts';
import type { Input } from './machine.ts';
import { table } from './table.ts';

const EXAMPLE = '8C 4H 9S / 2H 9D KS / 5D JC 4S';

function inputOf(seed: number, text = ''): Input {
  if (text.trim() === '') return { seed };
  const hands = parseHands(text);
  if (hands.length === 3 && hands.every((hand) => hand.length > 0)) {
    return { seed, hands };
  }
  throw new InputError(
    `${quote(text)} is not two hands and a stock. Give each at ` +
      `least one card, with slashes between them: ${EXAMPLE}.`,
  );
}

export const setup: Partial<GameSetup> = {
  title: 'Crazy Eights',
  fields: [
    { name: 'hands', label: 'Hands and stock', example: EXAMPLE },
  ],
  start: (seed, { hands }) => ({
    input: inputOf(seed, hands),
    events: [],
  }),
  table,
  focus: [
    ...['-deal.ts', '-report.ts', '-discard-pile.ts', '-strategies.ts'],
    ...['-crazy-eights.ts', 'CrazyEights', '-CrazyEights.constructor'],
    ...['-player.ts', 'Player.playOn', 'Player.nameSuitFor'],
  ],
  landmarks: [
    { state: 'naming', label: 'Eight' },
    { state: 'passing', label: 'Pass' },
  ],
  counter: { label: 'Turn', path: ['game', '#turn'] },
  plot: { label: 'Player one’s cards', piles: [0] },
};
