import { counted, face, faces } from '#lib/cards/notation.ts';
import { count, top } from './pile-extras.ts';
import { opponent } from './rules.ts';
import type { War } from './war.ts';

const NAMES = ['one', 'two'];

export function dealt({ hands }: War): string {
  return (
    `Player one holds ${faces(hands[0])}. ` +
    `Player two holds ${faces(hands[1])}.`
  );
}

export function revealed({ round, hands, upturned }: War): string {
  const one = counted(count(hands[0]) + 1, 'card');
  const two = counted(count(hands[1]) + 1, 'card');
  return (
    `Round ${round}: player one (${one}) turns up ` +
    `${faces(upturned[0])}, player two (${two}) ${faces(upturned[1])}.`
  );
}

export function collecting({ leader, upturned, pot }: War): string {
  const high = face(top(upturned[leader!]));
  const low = face(top(upturned[opponent(leader!)]));
  const staked = count(pot);
  const prize = staked ? `the war and ${staked + 2} cards` : 'the duel';
  const name = NAMES[leader!];
  return `${high} beats ${low}: player ${name} wins ${prize}.`;
}

export function staked({ pot }: War): string {
  return `A tie means war! The pot now holds ${count(pot)} cards.`;
}

export function deciding({ upturned }: War): string {
  return (
    `To decide the war, player one turns up ${faces(upturned[0])}, ` +
    `player two ${faces(upturned[1])}.`
  );
}

export function returned(): string {
  return 'Another tie: both cards go back on top and start a new war.';
}

export function won({ winner, round, hands, pot }: War): string {
  const held = counted(count(hands[winner!]), 'card');
  const left = count(pot) ? `; ${count(pot)} stay in the pot` : '';
  return (
    `Player ${NAMES[winner!]} wins the game after ` +
    `${counted(round, 'round')}, holding ${held}${left}.`
  );
}

export function draw({ round }: War): string {
  return `Both players run out of cards in round ${round}: a draw.`;
}

export function endless({ round }: War): string {
  return (
    `After ${counted(round, 'round')} a position repeats with no ` +
    'shuffle in between: the game is endless.'
  );
}
