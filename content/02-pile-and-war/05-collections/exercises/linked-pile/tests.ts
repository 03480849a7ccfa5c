import type { Card } from '#lib/cards/card.ts';
import {
  expectEqual,
  expectTrue,
  fieldsOf,
  heldBy,
  partsOf,
  show,
  testExamples,
} from 'faceup/card-tests';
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

testExamples(
  'Each card has a link of its own, and there is no array',
  ['2C 3C 4C'],
  (given) => {
    const pile = show('Pile', new Pile());
    for (const card of given) pile.putAtBottom(card);
    for (const part of heldBy(pile)) {
      expectTrue(!Array.isArray(part), 'Your pile holds an array.');
      expectTrue(
        given.filter((card) => partsOf(part).includes(card)).length <=
          1,
        'One object in your pile holds several cards, so it is no link.',
      );
    }
  },
);

/** A pile that has renamed these fields is judged by what it does. */
function expectEnds(pile: Pile, when: string): void {
  const [fields, held] = [fieldsOf(pile), [...pile]];
  if (!fields.has('#top') || !fields.has('#bottom')) return;
  const ends: [string, Card | undefined][] = [
    ['#top', held[0]],
    ['#bottom', held.at(-1)],
  ];
  for (const [name, card] of ends) {
    const link = fields.get(name);
    expectTrue(
      card ? partsOf(link).includes(card) : link === null,
      card
        ? `After ${when}, ${name} does not lead to the link of the card at that end.`
        : `After ${when}, the pile is empty but ${name} is not null.`,
    );
  }
}

testExamples(
  '#top and #bottom are right after every call',
  ['2C', '2C 3C 4C'],
  (given) => {
    for (const put of ['putOnTop', 'putAtBottom'] as const) {
      const pile = show(put, new Pile());
      for (const card of given) {
        pile[put](card);
        expectEnds(pile, put);
      }
      while (!pile.isEmpty()) {
        pile.takeTop();
        expectEnds(pile, 'takeTop');
      }
    }
  },
);
