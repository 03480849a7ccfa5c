import { faces } from '#lib/cards/notation.ts';
import { sortByWeight } from '#lib/cards/shuffles.ts';
import { scaledPicker } from '#lib/random/pickers.ts';
import { fullDeck } from '../../deck.ts';
import { arranged, deal } from './steps.ts';

const deck = fullDeck();
sortByWeight(deck, scaledPicker(1));

const hands = deal(deck, 4);
for (let seat = 0; seat < hands.length; seat++) {
  hands[seat] = arranged(hands[seat]);
  console.log(faces(hands[seat]));
}
