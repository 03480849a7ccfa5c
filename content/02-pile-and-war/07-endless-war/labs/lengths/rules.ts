import type { Rules } from '#lib/games/war/rules.ts';
import type { Settings } from '#lib/notebook/labs/lab.ts';
import { FULL_DECK } from './decks.ts';

export const SOURCE_RULES: Settings = {
  deck: FULL_DECK,
  stake: '2',
  shuffling: 'pots',
  pickUp: 'loser first',
  aces: 'high',
  round: 'turn',
};

export const PUBLISHED_RULES: Settings = {
  deck: FULL_DECK,
  stake: '1',
  shuffling: 'all',
  round: 'trick',
};

export function switchesOf(settings: Settings): Partial<Rules> {
  const { stake, shuffling, pickUp, aces } = settings;
  return {
    stake: Number(stake),
    aces: aces as Rules['aces'],
    pickUp:
      shuffling === 'all' ? 'shuffled' : (pickUp as Rules['pickUp']),
  };
}

export function describe(settings: Settings): string {
  const { deck, stake, shuffling, pickUp, aces, round } = settings;
  const first = pickUp === 'loser first' ? 'loser' : 'winner';
  const pots = shuffling === 'pots' ? 'shuffled' : 'never shuffled';
  const winnings =
    shuffling === 'all'
      ? 'all winnings shuffled'
      : `the ${first}’s card goes under first, pots ${pots}`;
  const counting =
    round === 'trick'
      ? 'a round includes all its wars'
      : 'a second tie starts a new round';
  const staked = stake === '1' ? '1 card' : `${stake} cards`;
  return `${deck}, ${staked} staked, ${winnings}, aces ${aces}; ${counting}`;
}
