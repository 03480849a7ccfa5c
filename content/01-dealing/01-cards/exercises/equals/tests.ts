import type { CardLike } from '#lib/cards/notation.ts';
import {
  expectEqual,
  testExamples,
  testPairs,
} from 'faceup/card-tests';
import { Card } from './solution.ts';

function compare([first, second]: CardLike[]): Card {
  const one = new Card(first.rank, first.suit);
  const other = new Card(second.rank, second.suit);
  const alike =
    first.rank === second.rank && first.suit === second.suit;
  const answer = one.equals(other);
  expectEqual(
    'The two cards afterwards',
    [one, other],
    [first, second],
  );
  expectEqual('one.equals(other)', answer, alike);
  return one;
}

testExamples('A card equals itself', ['QH'], ([{ rank, suit }]) => {
  const queen = new Card(rank, suit);
  expectEqual('queen.equals(queen)', queen.equals(queen), true);
});

testExamples('Two queens of hearts are equal', ['QH QH'], compare);
testExamples('Cards of different suits are not', ['QH QS'], compare);
testExamples('Nor are cards of different ranks', ['QH KH'], compare);

// These are all the inputs that there are, so seeded ones would add nothing.
testPairs('Every pair of cards gets the right answer', (pair) => {
  const one = compare(pair);
  const twin = new Card(one.rank, one.suit);
  expectEqual(
    'After that, one.equals(its twin)',
    one.equals(twin),
    true,
  );
});
