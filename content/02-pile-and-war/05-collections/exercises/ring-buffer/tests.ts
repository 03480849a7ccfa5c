import {
  expectEqual,
  show,
  testExamples,
} from '#lib/notebook/harness/kit.ts';
import { testEnds } from '../../test-ends.ts';
import { Pile } from './solution.ts';

testExamples(
  'Cards put at the bottom come round the end',
  ['2C 3C 4C'],
  (given) => {
    const pile = show('Pile', new Pile());
    for (const card of given) pile.putAtBottom(card);
    for (const card of [...given, ...given]) {
      expectEqual('takeTop()', pile.takeTop(), card);
      pile.putAtBottom(card);
    }
    expectEqual('The pile', pile, given);
  },
);

testExamples('A full ring is not empty', ['2C 3C 4C 5C'], (given) => {
  const pile = show('Pile', new Pile());
  for (const card of given) {
    pile.putAtBottom(card);
    expectEqual(
      `isEmpty() with ${card.rank - 1} in the pile`,
      pile.isEmpty(),
      false,
    );
  }
});

testExamples(
  'Cards put on top come round the start',
  ['2C 3C 4C 5C'],
  (given) => {
    const pile = show('Pile', new Pile());
    for (const card of [...given].reverse()) pile.putOnTop(card);
    expectEqual('The pile', pile, given);
  },
);

testExamples(
  'A ring that has come round grows in order',
  ['2C 3C 4C 5C 6C 7C'],
  ([first, ...rest]) => {
    const pile = show('Pile', new Pile());
    pile.putAtBottom(first);
    pile.takeTop();
    for (const card of rest) pile.putAtBottom(card);
    expectEqual('The pile', pile, rest);
  },
);

testEnds(() => new Pile());
