import { ACE, type Card } from '#lib/cards/card.ts';
import { codes } from '#lib/cards/notation.ts';
import { faceUp, faceUpDeck } from '#lib/games/solitaire/position.ts';
import {
  expectEqual,
  show,
  test,
  testExamples,
} from 'faceup/card-tests';
import { isYes } from '../../is-yes.ts';
import { Foundation } from './solution.ts';

function builtUpTo({ rank: highest, suit }: Card): Foundation {
  const pile = new Foundation();
  for (let rank = ACE; rank <= highest; rank++) {
    pile.add(faceUp({ rank, suit }));
  }
  return pile;
}

const follows = (top: Card, card: Card): boolean =>
  card.suit === top.suit && card.rank === top.rank + 1;

function expectAnswer(
  pile: Foundation,
  card: Card,
  fits: boolean,
): void {
  const refusal = show('Foundation', pile).whyNotTake(faceUp(card));

  expectEqual('Whether it takes the card', isYes(refusal), fits);
}

function offer([top, card]: Card[]): void {
  expectAnswer(builtUpTo(top), card, follows(top, card));
}

testExamples(
  'An empty foundation takes an ace, and nothing else',
  ['AS', 'AH', '2S', 'KD'],
  ([card]) => expectAnswer(new Foundation(), card, card.rank === ACE),
);
testExamples('On 2♥ goes 3♥', ['2H 3H'], offer);
testExamples(
  'But not a three of another suit',
  ['2H 3S', '2H 3D'],
  offer,
);
testExamples('Nor a heart of another rank', ['2H 4H', '2H AH'], offer);

testExamples(
  'Offered the whole deck, each top card takes just the next',
  codes(faceUpDeck()),
  ([top]) => {
    const [pile, deck] = [builtUpTo(top), faceUpDeck()];
    const taken = deck.filter((card) => isYes(pile.whyNotTake(card)));
    expectEqual(
      'What it takes',
      taken,
      deck.filter((card) => follows(top, card)),
    );
  },
);

testExamples(
  'An empty one takes just the aces of the whole deck',
  codes(faceUpDeck()),
  ([card]) => {
    const pile = new Foundation();
    expectAnswer(pile, card, card.rank === ACE);
    expectEqual('The foundation afterwards', pile.list(), []);
  },
);

test('Asking changes neither the next answer nor the card', () => {
  const deck = faceUpDeck();
  const pile = show('Foundation', new Foundation());
  expectEqual(
    'What one empty foundation would take',
    deck.filter((card) => isYes(pile.whyNotTake(card))),
    deck.filter((card) => card.rank === ACE),
  );
  expectEqual('The cards afterwards', deck, faceUpDeck());
});
