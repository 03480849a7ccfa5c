import { expect, test } from 'vitest';
import { winnerOf } from '../../../content/04-bonus/11-crazy-eights/matches.ts';
import { CrazyEights } from '../../../content/04-bonus/11-crazy-eights/programs/game/crazy-eights.ts';
import { shuffledDeal } from '../../../content/04-bonus/11-crazy-eights/programs/game/deal.ts';
import { machine } from '../../../content/04-bonus/11-crazy-eights/programs/game/machine.ts';
import { setup } from '../../../content/04-bonus/11-crazy-eights/programs/game/setup.ts';
import {
  hasty,
  patient,
} from '../../../content/04-bonus/11-crazy-eights/programs/game/strategies.ts';
import { drive } from './helpers.ts';

const play = (hands) => drive(machine, setup.start(1, { hands }));

test('a player draws, passes on an empty stock, and follows the suit that was named', () => {
  expect(play('8C 9D 4H / 2H 5S KS / 5D JC 4S').lines).toEqual([
    'The game starts on 5♦.',
    'Player one plays 9♦, and has 2 cards left.',
    'Player two cannot play, and draws a card.',
    'Player two cannot play, and draws a card.',
    'Player two can neither play nor draw, and passes.',
    'Player one plays 8♣, and has 1 card left.',
    'Player one names hearts.',
    'Player two plays 2♥, and has 4 cards left.',
    'Player one plays 4♥, and has 0 cards left.',
    'Player one wins.',
  ]);
});

test('a game in which nobody can go is blocked, and a last eight wins', () => {
  expect(play('2C 9S / 3H / KS').states.at(-1)).toBe('blocked');
  expect(play('8C / 3H / KS').lines.at(-1)).toBe('Player one wins.');
});

test('hands without a stock are refused, and quoted', () => {
  expect(() => play('2C / 3H')).toThrow(/2C \/ 3H.* is not two hands and a stock/);
});

test('the plain loop finds the winner that the machine finds', () => {
  const winners = new Set();
  for (let seed = 1; seed <= 40; seed++) {
    const { game, states } = drive(machine, setup.start(seed, {}));
    const winner = states.at(-1) === 'won' ? game.player.name : 'Nobody';
    expect(winnerOf(new CrazyEights(shuffledDeal(seed), patient, hasty))).toBe(winner);
    winners.add(winner);
  }
  expect(winners.size).toBe(3);
});
