import {
  expectEqual,
  show,
  testExamples,
} from '#lib/notebook/harness/kit.ts';
import { testEnds } from '../../test-ends.ts';
import { Pile } from './solution.ts';

testExamples(
  'Cards put at the bottom keep their order',
  ['2C 3C 4C'],
  (given) => {
    const pile = show('Pile', new Pile());
    for (const card of given) pile.putAtBottom(card);
    expectEqual('The pile', pile, given);
  },
);

testExamples(
  'A first card put on top is also the bottom',
  ['2C 3C'],
  ([two, three]) => {
    const pile = show('Pile', new Pile());
    pile.putOnTop(two);
    pile.putAtBottom(three);
    expectEqual('The pile', pile, [two, three]);
  },
);

testExamples(
  'An emptied pile can be filled again',
  ['2C 3C'],
  ([two, three]) => {
    const pile = show('Pile', new Pile());
    pile.putAtBottom(two);
    expectEqual('takeTop()', pile.takeTop(), two);
    pile.putAtBottom(three);
    expectEqual('The pile', pile, [three]);
  },
);

testEnds(() => new Pile());
