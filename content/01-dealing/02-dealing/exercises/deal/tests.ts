import type { Card } from '#lib/cards/card.ts';
import {
  anyArray,
  anyCard,
  anyInteger,
  expectEqual,
  expectNoCopies,
  hands,
  show,
  testDeals,
  testExamples,
  testInputs,
} from 'faceup/card-tests';
import { deal } from './solution.ts';

function dealsInTurn(deck: Card[], players: number): void {
  const wanted = Array.from({ length: players }, (_, seat) =>
    deck.filter((_, index) => index % players === seat),
  );
  const dealt = deal(deck, players);
  expectEqual('The hands', dealt, wanted);
  expectNoCopies(dealt.flat(), wanted.flat());
}

testExamples(
  'Two players get every other card',
  ['2C 3C 4C 5C 6C 7C'],
  (deck) => {
    expectEqual(
      'The hands',
      deal(deck, 2),
      hands('2C 4C 6C / 3C 5C 7C'),
    );
  },
);

testDeals(
  'Four players share a full deck',
  { fewest: 52, most: 52, deals: 1 },
  (deck) => dealsInTurn(deck, 4),
);

testDeals(
  'Three players share a deck of any size',
  { most: 20 },
  (deck) => dealsInTurn(deck, 3),
);

testDeals('The deck ends up empty', {}, (deck) => {
  deal(deck, 2);
  expectEqual('The deck afterwards', deck, []);
});

testInputs(
  'Any number of players share any deck',
  {
    deck: anyArray(anyCard(), { most: 104 }),
    players: anyInteger(1, 10),
  },
  ({ deck, players }) => {
    dealsInTurn(show('Deck', deck), players);
    expectEqual('The deck afterwards', deck, []);
  },
  { cases: 40 },
);
