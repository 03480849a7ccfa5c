import { ACE, Card, KING, SUITS } from '#lib/cards/card.ts';
import {
  anyArray,
  anyInteger,
  expectEqual,
  expectTrue,
  show,
  test,
  testInputs,
} from 'faceup/card-tests';
import { fullDeck } from './solution.ts';

test('The deck has 52 cards', () => {
  const deck = show('Deck', fullDeck());
  expectEqual('The number of cards', deck.length, 52);
});

function expectEverySuit(deck: Card[]): void {
  for (const { suit } of deck) {
    expectTrue(
      SUITS.includes(suit),
      `A card’s suit is ${JSON.stringify(suit)}, which is not one of SUITS.`,
    );
  }
  for (const suit of SUITS) {
    const found = deck.filter((card) => card.suit === suit);
    found.sort((a, b) => a.rank - b.rank);
    const wanted = Array.from(
      { length: KING },
      (_, n) => new Card(ACE + n, suit),
    );
    expectEqual(`The ${suit}, sorted`, found, wanted);
  }
}

test('Each suit runs from ace to king', () => {
  expectEverySuit(show('Deck', fullDeck()));
});

test('Each card is an object of its own', () => {
  const deck = show('Deck', fullDeck());
  expectTrue(
    deck.every((card) => card instanceof Card),
    'Something in the deck was not made by new Card.',
  );
  expectTrue(
    new Set(deck).size === deck.length,
    'One object is in the deck more than once.',
  );
});

test('Each call makes a new deck', () => {
  const first = show('First deck', fullDeck());
  const second = show('Second deck', fullDeck());
  expectTrue(first !== second, 'Two calls returned the same array.');
  expectTrue(
    !first.some((card) => second.includes(card)),
    'Two decks share a card object.',
  );
});

testInputs(
  'A deck is full, whatever was taken from the decks before it',
  { taken: anyArray(anyInteger(0, 52), { most: 8 }) },
  ({ taken }) => {
    for (const count of taken) fullDeck().splice(0, count);
    expectEverySuit(show('Deck', fullDeck()));
  },
  { cases: 8 },
);
