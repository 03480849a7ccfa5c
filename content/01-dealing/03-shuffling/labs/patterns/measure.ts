import { SUITS } from '#lib/cards/card.ts';
import { measuring } from 'faceup/lab';
import { newDeck } from '../common/deck.ts';
import { trialPicker } from '../common/picks.ts';
import { shuffled } from '../common/shuffled.ts';
import { strategy } from '../common/strategies.ts';
import { HAND_SIZE, patternOf } from './patterns.ts';

export const main = measuring((settings, tally) => {
  const deck = newDeck();
  const shuffle = strategy(settings);

  tally.seeds(Number(settings.deals), (deal) => {
    const origins = shuffled(deck, shuffle, trialPicker(deal));
    const hand = origins.slice(0, HAND_SIZE).map((from) => deck[from]);
    const lengths = SUITS.map(
      (suit) => hand.filter((card) => card.suit === suit).length,
    );
    tally.add(patternOf(lengths));
  });
});
