import { expect, test } from 'vitest';
import { KeptGames } from '#lib/card-kit/play/kept-games.ts';
import { progress } from '#lib/progress/store.svelte.ts';

test('a game is kept once, unless a longer one on the same deal holds it', () => {
  const games = new KeptGames('kept');
  const kept = () => games.all.map(({ values }) => `${values.seed}: ${values.moves}`);
  for (const moves of ['a', 'a b', 'a b', 'a', 'a c']) games.keep({ seed: '1', moves });
  games.keep({ seed: '2', moves: 'a' });
  expect(kept()).toEqual(['2: a', '1: a c', '1: a b']);
  games.discard(games.all[1]);
  expect(kept()).toEqual(['2: a', '1: a b']);
});

test('games of the wrong shape are not offered', () => {
  progress.set('edit', 'odd#games', { games: [null, { savedAt: 1, values: { moves: 7 } }] });
  expect(new KeptGames('odd').all).toEqual([]);
});
