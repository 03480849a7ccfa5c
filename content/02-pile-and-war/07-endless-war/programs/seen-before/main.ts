import { duel } from '../../duel.ts';
import { anyHands } from './any-hands.ts';

const hands = anyHands();
const seen = new Set<string>();

while (hands.every((hand) => hand.length > 0)) {
  const key = hands.join(' / ');
  if (seen.has(key)) {
    console.log('This game never ends.');
    break;
  }
  seen.add(key);
  duel(hands);
}
