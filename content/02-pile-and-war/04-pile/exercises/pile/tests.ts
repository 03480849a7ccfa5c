import {
  anyArray,
  anyCard,
  cards,
  expectEqual,
  expectNoCopies,
  expectTrue,
  show,
  test,
  testDeals,
  testExamples,
  testModel,
} from 'faceup/card-tests';
import {
  testAnyCalls,
  testEmptyTake,
  testLooking,
} from '../../test-any-calls.ts';
import { Pile } from './solution.ts';

testExamples(
  'Cards go in at either end, and come off the top',
  ['2C 3C 4C'],
  ([two, three, four]) => {
    const pile = show('Pile', new Pile());
    pile.putOnTop(three);
    pile.putOnTop(two);
    pile.putAtBottom(four);
    const taken = [pile.takeTop(), pile.takeTop(), pile.takeTop()];
    expectEqual('The cards taken', taken, cards('2C 3C 4C'));
  },
);

testDeals('Pile.of keeps the order, top first', {}, (given) => {
  const pile = show('Pile', Pile.of([...given]));
  expectEqual('The pile', pile, given);
  expectNoCopies(pile, given);
  for (const card of given) {
    expectEqual('isEmpty()', pile.isEmpty(), false);
    expectEqual('takeTop()', pile.takeTop(), card);
  }
  expectEqual('isEmpty() at the end', pile.isEmpty(), true);
});

testEmptyTake(() => new Pile());

testExamples('Each pile has its own cards', ['QH'], ([queen]) => {
  const first = show('First pile', new Pile());
  const second = show('Second pile', new Pile());
  first.putOnTop(queen);
  expectEqual('The second pile', second, []);
});

testExamples(
  'A pile does not share the array it was made from',
  ['2C 3C'],
  (given) => {
    const pile = show('Pile', Pile.of(given));
    const before = [...Pile.of([...given])];
    given.length = 0;
    expectEqual('The pile, once the array is emptied', pile, before);
  },
);

test('A pile offers no way into its middle', () => {
  expectTrue(!('splice' in new Pile()), 'A pile has a splice method.');
});

testModel(
  'Pile.of takes an array of any size, and leaves it as it is',
  { given: anyArray(anyCard(), { most: 104 }) },
  {
    answer: ({ given }) => show('Pile', Pile.of(given)),
    model: ({ given }) => given,
    cases: 20,
  },
);

testAnyCalls(() => new Pile());

testLooking(() => new Pile());
