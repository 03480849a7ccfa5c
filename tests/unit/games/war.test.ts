import { expect, test } from 'vitest';
import { codes } from '#lib/cards/notation.ts';
import { sortByWeight } from '#lib/cards/shuffles.ts';
import { parseTwoHands } from '#lib/games/war/input.ts';
import { machine } from '#lib/games/war/machine.ts';
import { newGame } from '#lib/games/war/new-game.ts';
import { setup } from '#lib/games/war/setup.ts';
import { statistics } from '#lib/games/war/statistics.ts';
import { warGame } from '../../../src/cli/war-game.ts';
import { drive, references } from './helpers.ts';

const typed = (hands, rules = {}) => ({ seed: 1, hands: parseTwoHands(hands), ...rules });
const play = (hands, rules) => warGame(typed(hands, rules)).data;
const ENDLESS = '2C 3C 6C / 4C 7C 5C';

test.each(references('war'))('seed $seed, aces $aces, plays as the Java does', (java) => {
  expect(warGame({ seed: java.seed, aces: java.aces }).data).toEqual(java);
});

test("ten thousand games give the Java's statistics", () => {
  expect(statistics({ seed: 1 }, 10_000)).toMatchObject({
    wins: [5047, 4953],
    draws: 0,
    endless: 0,
    rounds: { total: 2_319_275, max: 1654 },
  });
});

test('the median of an even count is the mean of the middle two', () => {
  expect(statistics({ seed: 0 }, 2).rounds).toEqual({ total: 171, median: 85.5, min: 82, max: 89 });
});

test('statistics count draws, and leave endless games out of the lengths', () => {
  expect(statistics(typed('9C / 9D'), 2)).toMatchObject({ draws: 2, rounds: { total: 2 } });
  expect(statistics(typed(ENDLESS), 2)).toMatchObject({ endless: 2, rounds: { median: null } });
});

test('a player who runs out during a war loses', () => {
  expect(play('9C 2C / 9D 5D 3D KD')).toMatchObject({ winner: 2, left: [0, 1], pot: 5 });
});

test('running out together is a draw', () => {
  expect(play('9C 2C / 9D 5D')).toMatchObject({ result: 'draw', winner: null, pot: 4, deck: null });
});

test('an ace beats a king only when aces are high', () => {
  expect(play('AC / KD').winner).toBe(1);
  expect(play('AC / KD', { aces: 'low' }).winner).toBe(2);
});

test('a game stops before the first round whose position has come up before', () => {
  const { result, winner, rounds } = play(ENDLESS);
  expect([result, winner, rounds.length]).toEqual(['endless', null, 15]);
});

test('72 of the 720 deals of six ranks are endless', () => {
  const orders = (ranks) =>
    ranks.length === 0
      ? [[]]
      : ranks.flatMap((rank) => orders(ranks.filter((r) => r !== rank)).map((o) => [rank, ...o]));
  const deals = orders(['2C', '3C', '4C', '5C', '6C', '7C']);
  const results = deals.map((deal) => play(`${deal.slice(0, 3)} / ${deal.slice(3)}`).result);
  expect(results.filter((result) => result === 'endless')).toHaveLength(72);
});

test('a position that comes back after a shuffle proves nothing', () => {
  const results = Array.from(
    { length: 50 },
    (_, seed) => play(ENDLESS, { seed, pickUp: 'shuffled' }).result,
  );
  expect(new Set(results)).toEqual(new Set(['won']));
});

test('the stake, the pick-up order and the shuffle are switches', () => {
  expect(play('9C 2C / 9D 5D 3D KD', { stake: 1 })).toMatchObject({ left: [0, 2], pot: 4 });
  const game = newGame(typed('KC / 2D', { pickUp: 'winner first' }));
  game.turnUp();
  game.collect();
  expect(codes(game.hands[0])).toEqual(['KC', '2D']);
  const deck = (rules) => warGame({ seed: 1, ...rules }).data.deck;
  expect(deck({ shuffle: sortByWeight })).not.toEqual(deck({}));
});

test('the machine and the plain loop print the same games', () => {
  const inputs = [
    ...Array.from({ length: 20 }, (_, seed) => ({ seed, aces: seed % 2 ? 'low' : 'high' })),
    ...[ENDLESS, '9C / 9D', '9C 2C / 9D 5D 3D KD'].map((hands) => typed(hands)),
  ];
  for (const input of inputs) {
    const { data, lines } = warGame(input);
    const run = drive(machine, { input, events: [] });
    expect(run.lines).toEqual(lines.slice(1));
    expect(run.states.at(-1)).toBe(data.result);
  }
});

test('between transitions, each of the same 52 cards is in exactly one place', () => {
  const everSeen = new Set();
  drive(machine, setup.start(61, {}), ({ deck, hands, upturned, pot }) => {
    const cards = [deck, ...hands, ...upturned, pot].flatMap((pile) => [...pile]);
    expect([cards.length, new Set(cards).size]).toEqual([52, 52]);
    for (const card of cards) everSeen.add(card);
  });
  expect(everSeen.size).toBe(52);
});

test('blank fields mean a full deck with aces high', () => {
  expect(setup.start(7, { aces: '', hands: ' ' }).input).toEqual({ seed: 7, aces: 'high' });
});

test.each([{ aces: 'middle' }, { hands: '2C 3C' }, { hands: '2C /' }, { hands: '2C / 3C / 4C' }])(
  '%j is refused by name',
  (values) => {
    expect(() => setup.start(1, values)).toThrow(`"${Object.values(values)}"`);
  },
);
