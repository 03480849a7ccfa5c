import { type Card, KING } from '#lib/cards/card.ts';
import { code, codes, position } from '#lib/cards/notation.ts';
import {
  cardFrom,
  faceUp,
  faceUpDeck,
  lay,
} from '#lib/games/solitaire/position.ts';
import {
  expectEqual,
  expectTrue,
  show,
  test,
  testExamples,
  testInputs,
} from 'faceup/card-tests';
import { anyColumn } from '../../any-column.ts';
import { isYes } from '../../is-yes.ts';
import { Tableau } from './solution.ts';

function expectAnswer(
  column: string,
  card: string,
  fits: boolean,
): void {
  const pile = show('Column', lay(new Tableau(), column));
  const refusal = pile.whyNotTake(cardFrom(card));

  expectEqual('Whether it takes the card', isYes(refusal), fits);
}

const follows = (top: Card, card: Card): boolean =>
  card.rank === top.rank - 1 && card.isRed() !== top.isRed();

function offer([top, card]: Card[]): void {
  expectAnswer(code(top), code(card), follows(top, card));
}

testExamples(
  'An empty column takes a king, and nothing else',
  ['KS', 'KH', 'QS', 'AD'],
  ([card]) => expectAnswer('', code(card), card.rank === KING),
);

test('On 8♥ goes a black seven', () => {
  expectAnswer('2c 9S 8H', '7C', true);
});

testExamples('But not a red one', ['8H 7H', '8H 7D'], offer);

test('Nothing goes on a card that is face down', () => {
  expectAnswer('8h', '7C', false);
});

test('Asking changes nothing', () => {
  const pile = show('Column', lay(new Tableau(), '9S 8H'));
  pile.whyNotTake(cardFrom('7C'));
  const isSame = position([pile.list()]) === '9S 8H';
  expectTrue(isSame, 'The column’s cards are not as they were.');
});

testExamples(
  'Offered the whole deck, each top card takes just what fits',
  codes(faceUpDeck()),
  ([top]) => {
    const deck = faceUpDeck();
    const taken = deck.filter((card) => {
      const pile = new Tableau();
      pile.add(faceUp(top));
      return isYes(pile.whyNotTake(card));
    });
    expectEqual(
      'What it takes',
      taken,
      deck.filter((card) => follows(top, card)),
    );
  },
);

testInputs(
  'Any column takes just what fits, and stays as it is',
  { column: anyColumn() },
  ({ column }) => {
    const top = column.at(-1);
    const deck = faceUpDeck();
    const fitting = deck.filter((card) =>
      top ? top.faceUp && follows(top, card) : card.rank === KING,
    );
    const pile = show('Column', new Tableau());
    for (const card of column) pile.add(card);
    const before = column.map((card) => [code(card), card.faceUp]);
    const taken = deck.filter((card) => isYes(pile.whyNotTake(card)));
    expectEqual('What it takes', taken, fitting);
    expectEqual('The cards offered, afterwards', deck, faceUpDeck());
    expectEqual(
      'Each card afterwards, and its faceUp',
      pile.list().map((card) => [code(card), card.faceUp]),
      before,
    );
  },
  { cases: 60 },
);
