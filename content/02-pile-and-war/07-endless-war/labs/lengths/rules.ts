import type { Rules } from '#lib/games/war/rules.ts';
import type { Settings } from 'faceup/lab';
import { FULL_DECK } from './decks.ts';

export const SOURCE_RULES: Settings = {
  deck: FULL_DECK,
  stake: '2',
  pickUp: 'loser first',
  aces: 'high',
  round: 'turn',
};

export const PUBLISHED_RULES: Settings = {
  deck: FULL_DECK,
  stake: '1',
  pickUp: 'shuffled',
  round: 'trick',
};

export function switchesOf(settings: Settings): Partial<Rules> {
  const { stake, pickUp, aces } = settings;
  return {
    stake: Number(stake),
    aces: aces as Rules['aces'],
    pickUp: pickUp as Rules['pickUp'],
  };
}

export function describe(settings: Settings): string {
  const { deck, stake, pickUp, aces, round } = settings;
  const first = pickUp === 'loser first' ? 'loser' : 'winner';
  const winnings =
    pickUp === 'shuffled'
      ? 'all winnings shuffled'
      : `the ${first}’s card goes under first, pots shuffled`;
  const counting =
    round === 'trick'
      ? 'a round includes all its wars'
      : 'a second tie starts a new round';
  const staked = stake === '1' ? '1 card' : `${stake} cards`;
  return `${deck}, ${staked} staked, ${winnings}, aces ${aces}; ${counting}`;
}
