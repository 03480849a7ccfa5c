import { describe, expect, test } from 'vitest';
import { table as dealing } from '#lib/games/dealing/table.ts';
import { table as solitaire } from '#lib/games/solitaire/table.ts';
import { table as war } from '#lib/games/war/table.ts';
import { arrange, cardAt } from '#lib/table/arrange.ts';
import { feltsOf } from '#lib/table/auto-felts.ts';
import { neighbour } from '#lib/table/neighbour.ts';
import { movable } from '#lib/table/scene.ts';
import { tagsOf } from '#lib/table/tags.ts';
import { held, many, placed, sceneOf } from './scenes.ts';

const BOXES = [
  [640, 300],
  [640, 460],
  [344, 400],
  [1280, 720],
];

const automatic = { piles: [...dealing.piles.slice(0, 2), ...war.piles, solitaire.piles[6]] };

describe.each(Object.entries({ war, dealing, solitaire, automatic }))('%s', (_, layout) => {
  test.each([0, 1, 13, 52, 400])('with %i cards in each pile, none leaves the table', (count) => {
    const piles = layout.piles.map((_, pile) => many(count, pile % 2 === 0, 1000 * (pile + 1)));
    const scene = sceneOf(layout, piles, [held('card', 'QH', 1)]);
    for (const [width, height] of BOXES) {
      const { cards } = arrange(scene, width, height);
      const inside = (at) =>
        at.x >= 0 && at.y >= 0 && at.x + at.width <= width && at.y + at.height <= height;
      expect(cards.filter((at) => !inside(at))).toEqual([]);
      expect(cards.length).toBeGreaterThan(Math.min(count, 52) * piles.length);
    }
  });

  test('no two areas of a felt overlap', () => {
    const apart = ([x, y, w, h], [x2, y2, w2, h2]) =>
      Math.min(x + w - x2, x2 + w2 - x, y + h - y2, y2 + h2 - y) < 1e-9;
    for (const felt of feltsOf(layout)) {
      expect(felt.areas).toHaveLength(layout.piles.length);
      const areas = [...felt.areas.filter(Boolean), felt.loose];
      expect(areas.filter((a) => areas.some((b) => a !== b && !apart(a, b)))).toEqual([]);
    }
  });
});

test('on a phone, every solitaire pile is big enough for a finger', () => {
  const { piles } = arrange(sceneOf(solitaire, {}), 344, 400);
  expect(Math.min(...piles.flatMap(({ box }) => [box.width, box.height]))).toBeGreaterThan(44);
});

test('the stock and the waste shorten their labels where these would touch', () => {
  const labels = (width) =>
    arrange(sceneOf(solitaire, { 0: many(24, false) }), width, 400)
      .piles.slice(0, 2)
      .map(({ label }) => label.text);
  expect(labels(326)).toEqual(['S · 24', 'W · 0']);
  expect(labels(640)).toEqual(['Stock · 24', 'Waste · 0']);
});

test('a long column closes up its backs before its faces', () => {
  const scene = sceneOf(solitaire, { 12: [...many(6, false), ...many(13, true, 200)] });
  const { spots } = arrange(scene, 640, 460).piles[12];
  expect(spots[1].y - spots[0].y).toBeLessThan(4);
  expect(spots[7].y - spots[6].y).toBeGreaterThan(14);
});

test('the deck has room on the table only while it has cards', () => {
  const labels = (piles) => arrange(sceneOf(war, piles), 640, 300).piles.map((p) => p.label.text);
  expect(labels({ 0: '2c 3c' })[0]).toBe('Deck · 2');
  expect(labels({ 1: '2c' })[0]).toBe('Player one · 1');
});

test('a card keeps its key as it moves, and is drawn twice if it is in two places', () => {
  const drawn = (piles) => arrange(sceneOf(war, piles), 640, 300).cards;
  expect(drawn({ 1: 'qh' })[0].key).toBe(drawn({ 5: 'QH' })[0].key);
  const [first, second] = drawn({ 1: 'qh', 5: 'QH' });
  expect([first.twice, second.twice, first.key === second.key]).toEqual([true, true, false]);
});

test('a point on overlapping cards finds the one in view', () => {
  const arrangement = arrange(sceneOf(solitaire, { 6: 'KS QH' }), 640, 460);
  const [king, queen] = arrangement.piles[6].spots;
  expect(cardAt(arrangement, king.x + 5, king.y + 5).card.rank).toBe(13);
  expect(cardAt(arrangement, queen.x + 5, queen.y + 5).card.rank).toBe(12);
  expect(cardAt(arrangement, 0, 459)).toBeUndefined();
});

test('the names of variables on neighbouring cards keep clear of each other', () => {
  const [a, b] = placed('2C 3C');
  const variables = new Map([
    [a.id, ['first']],
    [b.id, ['second']],
  ]);
  const arrangement = arrange(sceneOf(dealing, { 0: [a, b] }), 640, 300);
  const [one, two] = tagsOf(arrangement, variables);
  expect(Math.abs(one.y - two.y)).toBeGreaterThan(arrangement.fontSize);
});

test('arrow keys lead to the pile that lies that way', () => {
  const { piles } = arrange(sceneOf(solitaire, {}), 640, 460);
  expect(neighbour(piles, 1, 'ArrowRight')).toBe(2);
  expect(neighbour(piles, 2, 'ArrowDown')).toBe(9);
  expect(neighbour(piles, 7, 'ArrowUp')).toBe(1);
  expect(neighbour(piles, 6, 'ArrowLeft')).toBe(6);
  expect(neighbour(piles, 6, 'Enter')).toBeNull();
});

test('a column offers its face-up run, and a stack its top card', () => {
  const scene = sceneOf(solitaire, { 1: '2C 3C', 8: '4c KS QH' });
  expect(movable(scene, 8)).toEqual(placed('KS QH'));
  expect(movable(scene, 1)).toEqual(placed('3C'));
});

test('a trail is left out if it would pass under another pile', () => {
  const trailOf = (piles) =>
    arrange(sceneOf(solitaire, piles, [held('card', 'qh', 0)]), 640, 460).flights[0].trail;
  expect(trailOf({ 0: '2c' })).toMatch(/^M/);
  expect(trailOf({ 0: '2c', 1: '3C' })).toBe('');
});
