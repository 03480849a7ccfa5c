import { ACE, type Card } from '#lib/cards/card.ts';
import { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';
import {
  expectEqual,
  expectTrue,
  show,
  testExamples,
  testPairs,
} from '#lib/notebook/harness/kit.ts';
import { Foundation } from './solution.ts';

function faceUp({
  rank,
  suit,
}: Pick<Card, 'rank' | 'suit'>): SolitaireCard {
  const card = new SolitaireCard(rank, suit);
  card.turn();
  return card;
}

function expectAnswer(
  pile: Foundation,
  card: Card,
  fits: boolean,
): void {
  const refusal = show('Foundation', pile).whyNotTake(faceUp(card));
  expectTrue(
    refusal === null || typeof refusal === 'string',
    'The answer is neither null nor a sentence.',
  );
  expectEqual('Whether it takes the card', refusal === null, fits);
}

function offer([top, card]: Card[]): void {
  const pile = new Foundation();
  for (let rank = ACE; rank <= top.rank; rank++) {
    pile.add(faceUp({ rank, suit: top.suit }));
  }
  expectAnswer(
    pile,
    card,
    card.suit === top.suit && card.rank === top.rank + 1,
  );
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
testPairs('Any top card, offered any card, answers rightly', offer);
