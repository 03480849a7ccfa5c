import { expect, test } from 'vitest';
import { describeLeg, lineOf } from '#lib/table/journey-words.ts';
import { journeyOf } from '#lib/table/journey.ts';
import { places } from '#lib/table/places.ts';
import { describeGroup, groupsOf } from '#lib/table/describe-piles.ts';
import { pilesOf, recordRows, sentences, twoRows } from './recorded.ts';

const atEnd = (recording, layout = twoRows) => places(recording, layout, recording.lastStep);

test.each([
  [
    'const card = deck.pop();\nhand.push(card);',
    [
      'the three of spades has left the deck; only `card` refers to it',
      'the three of spades went from `card` to the hand',
    ],
  ],
  [
    'const a = deck[2], b = a;\ndeck.pop();',
    ['the three of spades has left the deck; `b` refers to it'],
  ],
  [
    'function draw() { return deck.pop(); }\ndraw();',
    ['the three of spades has left the deck and is being returned'],
  ],
  [
    'const held = deck[0];\ndeck[0] = deck[1];\ndeck[1] = held;',
    [
      'the ace of spades has left the deck; only `held` refers to it; the two of spades is in the deck twice',
      'the ace of spades went from `held` to the deck; the two of spades is no longer in the deck twice',
    ],
  ],
  [
    'const card = deck.pop();\ncard.faceUp = false;',
    ['the three of spades has left the deck; only `card` refers to it', 'a card turned face down'],
  ],
])('the steps of %j are told', async (body, expected) => {
  expect(sentences(await recordRows(body), twoRows).slice(-expected.length)).toEqual(expected);
});

test('a card that is overwritten is shown in no pile', async () => {
  const { flights } = atEnd(await recordRows('deck[0] = deck[1];'));
  expect(flights).toMatchObject([{ holder: 'nothing', from: 0, cards: [{ rank: 1 }] }]);
});

test.each([
  ['hand = null; deck = 7;', ['', '']],
  ['hand = deck;', ['AS 2S 3S', 'AS 2S 3S']],
  ['hand = deck.pop();', ['AS 2S', '3S']],
  ['hand = new Set(deck.splice(1));', ['AS', '2S 3S']],
  ['hand = { names: ["x"], cards: deck.splice(1) }; hand.self = hand;', ['AS', '2S 3S']],
  ['hand.push(hand, 4, undefined, { rank: 14, suit: "clubs" }, deck.pop());', ['AS 2S', '3S']],
  ['hand.push(new (class { #rank = 5; #suit = "clubs"; })());', ['AS 2S 3S', '5C']],
  ['deck.length = 2 ** 32 - 1;', ['', '']],
  ['throw new Error("Stop.");', ['AS 2S 3S', '']],
])('after %j the table shows what cards there are', async (body, expected) => {
  expect(pilesOf(atEnd(await recordRows(body)))).toEqual(expected);
});

test('a path that leads nowhere is an empty pile', async () => {
  const paths = [[], ['nothing'], ['deck', 9, 'cards']];
  const layout = { piles: paths.map((path) => ({ name: 'Pile', path, spread: 'row' })) };
  expect(pilesOf(atEnd(await recordRows(''), layout))).toEqual(['', '', '']);
});

test('a huge pile is counted whole', async () => {
  const scene = atEnd(await recordRows('hand = Array(100_000).fill(deck[0]);'));
  expect(describeGroup(groupsOf(scene)[1], false)).toMatch(/^hand, 100000 cards/);
});

test('a journey follows a card through new arrays, turns and its loss', async () => {
  const recording = await recordRows(`deck[2].faceUp = true;
    hand = [...hand, deck.pop()];
    hand[0].faceUp = false;
    deck = deck.concat(hand.splice(0));
    deck.reverse();
    deck.shift();`);
  const legs = journeyOf(recording, twoRows, atEnd(recording).flights[0].cards[0].id);
  expect(legs.slice(1).map((leg) => [describeLeg(leg, twoRows), lineOf(recording, leg)])).toEqual([
    ['From the deck to the hand', 'main.ts:3'],
    ['Turned face down', 'main.ts:4'],
    ['From the hand to the deck', 'main.ts:5'],
    ['Left the deck', 'main.ts:7'],
  ]);
});
