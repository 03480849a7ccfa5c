import { measuring } from 'faceup/lab';
import { newDeck } from '../common/deck.ts';
import { trialPicker } from '../common/picks.ts';
import { shuffled } from '../common/shuffled.ts';
import { strategy } from '../common/strategies.ts';

export const main = measuring((settings, tally) => {
  const deck = newDeck();
  const shuffle = strategy(settings);
  const cells = deck.map((_, from) =>
    deck.map((_, to) => `${from} ${to}`),
  );

  tally.seeds(Number(settings.deals), (deal) => {
    const pick = trialPicker(deal);
    const picked = new Set<number>();
    const origins = shuffled(deck, shuffle, (range) => {
      const answer = pick(range);
      picked.add(answer);
      return answer;
    });
    origins.forEach((from, to) => tally.add(cells[from][to]));
    if (picked.size < deck.length) tally.add('tie');
  });
});
