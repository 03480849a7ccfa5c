import { expect, test } from 'vitest';
import { Card } from '#lib/cards/card.ts';
import { ordersOf } from '#lib/cards/orders.ts';
import { parseTwoHands } from '#lib/games/war/input.ts';
import { newGame } from '#lib/games/war/new-game.ts';
import { play } from '#lib/games/war/play.ts';
import { PUBLISHED_RULES } from '../../../content/02-pile-and-war/07-endless-war/labs/lengths/rules.ts';
import { runLab } from './support.ts';

const lengths = (settings, options) =>
  runLab('content/02-pile-and-war/07-endless-war/labs/lengths', settings, options);

function roundsOf(game) {
  game.shuffle();
  game.deal();
  return [play(game, () => {}), game.round];
}

test('10,000 games by the source’s rules have the source’s lengths', async () => {
  const { figures, counts, plot, conditions } = await lengths();
  const rounds = counts.keys.map((key) => (Number(key) || 0) * counts.amount(key));
  expect(rounds.reduce((a, b) => a + b)).toBe(2_319_275);
  expect(figures.Mean).toMatchObject({ measured: '231.9 rounds', known: undefined });
  expect(figures.Longest.measured).toMatch(/^1,654 rounds/);
  expect(figures['Won by player one'].measured).toBe('50.47% (5,047 games)');
  expect(plot.marks.reduce((games, { value }) => games + value, 0)).toBe(10_000);
  expect(conditions).toContain('2 cards staked, the loser’s card goes under first, pots shuffled');
});

// 10,000 games give each average a standard error of about 3.6 rounds.
test('the published rules give the published mean and median, within sampling error', async () => {
  const { figures } = await lengths(PUBLISHED_RULES);
  expect([figures.Mean.known.text, figures.Median.known.text]).toEqual([
    '440 to 445',
    '330 to 335',
  ]);
  expect(Math.abs(parseFloat(figures.Mean.measured) - 442.5)).toBeLessThan(7);
  expect(Math.abs(parseFloat(figures.Median.measured) - 332.5)).toBeLessThan(7);
});

test('three workers that share the seeds report just what one does', async () => {
  const one = await lengths({ games: '500' });
  const three = await lengths({ games: '500' }, { workers: 3 });
  expect(three.counts.trials).toBe(500);
  expect([three.plot, three.figures, three.fault]).toEqual([one.plot, one.figures, null]);
});

test('a column opens a game of its length, under the rules that were measured', async () => {
  const run = await lengths({ stake: '3', pickUp: 'winner first', aces: 'low', games: '100' });
  const { values, input } = run.open(run.plot.marks[2].trial);
  const [, rounds] = roundsOf(newGame({ ...input, aces: values.aces, seed: Number(values.seed) }));
  expect(Math.floor(rounds / run.plot.width)).toBe(2);
});

test('endless games are counted apart from the lengths, and one can be opened', async () => {
  const run = await lengths({ deck: '10 cards of one suit', pickUp: 'winner first', games: '300' });
  const ended = run.plot.marks.reduce((games, { value }) => games + value, 0);
  expect(ended + run.counts.amount('endless')).toBe(300);
  const { values, input } = run.open(run.figures.Endless.trial);
  const game = newGame({ ...input, seed: 0, hands: parseTwoHands(values.hands) });
  expect(roundsOf(game)[0]).toBe('endless');
});

test('a tenth of the deals of six ranks are measured to be endless', async () => {
  const { figures } = await lengths({ deck: '6 cards of one suit', games: '5000' });
  expect(figures.Endless.known.text).toBe('10% (72 of 720)');
  expect(Math.abs(parseFloat(figures.Endless.measured) - 10)).toBeLessThan(1);
});

test.each([
  ['loser first', 72],
  ['winner first', 0],
])('with the %s, %i of the 720 deals of six ranks are endless', (pickUp, endless) => {
  const results = ordersOf([2, 3, 4, 5, 6, 7].map((rank) => new Card(rank, 'clubs'))).map(
    (cards) =>
      roundsOf(newGame({ seed: 1, pickUp, hands: [cards.slice(0, 3), cards.slice(3)] }))[0],
  );
  expect(results).toHaveLength(720);
  expect(results.filter((result) => result === 'endless')).toHaveLength(endless);
});
