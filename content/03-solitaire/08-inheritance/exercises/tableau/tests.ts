import { type Card, KING } from '#lib/cards/card.ts';
import { code, position } from '#lib/cards/notation.ts';
import { cardFrom, lay } from '#lib/games/solitaire/position.ts';
import {
  expectEqual,
  expectTrue,
  show,
  test,
  testExamples,
  testPairs,
} from '#lib/notebook/harness/kit.ts';
import { Tableau } from './solution.ts';

function expectAnswer(
  column: string,
  card: string,
  fits: boolean,
): void {
  const pile = show('Column', lay(new Tableau(), column));
  const refusal = pile.whyNotTake(cardFrom(card));
  expectTrue(
    refusal === null || typeof refusal === 'string',
    'The answer is neither null nor a sentence.',
  );
  expectEqual('Whether it takes the card', refusal === null, fits);
}

function offer([top, card]: Card[]): void {
  const fits =
    card.rank === top.rank - 1 && card.isRed() !== top.isRed();
  expectAnswer(code(top), code(card), fits);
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

testPairs('Any top card, offered any card, answers rightly', offer);
