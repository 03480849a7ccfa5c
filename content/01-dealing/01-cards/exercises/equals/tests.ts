import type { CardLike } from '#lib/cards/notation.ts';
import {
  anyArray,
  anyCard,
  expectEqual,
  mapped,
  testExamples,
  testModel,
  testPairs,
} from '#lib/notebook/harness/kit.ts';
import { Card } from './solution.ts';

function compare([first, second]: CardLike[]): void {
  const one = new Card(first.rank, first.suit);
  const other = new Card(second.rank, second.suit);
  const alike =
    first.rank === second.rank && first.suit === second.suit;
  expectEqual('one.equals(other)', one.equals(other), alike);
}

testExamples('A card equals itself', ['QH'], ([{ rank, suit }]) => {
  const queen = new Card(rank, suit);
  expectEqual('queen.equals(queen)', queen.equals(queen), true);
});

testExamples('Two queens of hearts are equal', ['QH QH'], compare);
testExamples('Cards of different suits are not', ['QH QS'], compare);
testExamples('Nor are cards of different ranks', ['QH KH'], compare);
testPairs('Every pair of cards gets the right answer', compare);

const anyOwnCard = mapped(
  anyCard(),
  ({ rank, suit }) => new Card(rank, suit),
);

testModel(
  'A card can be compared again and again, and no card changes',
  { one: anyOwnCard, others: anyArray(anyOwnCard, { most: 30 }) },
  {
    answer: ({ one, others }) =>
      others.map((other) => one.equals(other)),
    model: ({ one, others }) =>
      others.map(
        ({ rank, suit }) => rank === one.rank && suit === one.suit,
      ),
    cases: 20,
  },
);
