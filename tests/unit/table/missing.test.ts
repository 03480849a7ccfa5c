import { expect, test } from 'vitest';
import { table } from '#lib/games/war/table.ts';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { describeMissing } from '#lib/table/missing.ts';
import { record, recordGame } from '../support/record.ts';
import { twoRows } from './recorded.ts';

test('a renamed field is named, with the piles that it hides', async () => {
  const path = '#lib/games/war/war.ts';
  const play = (edits) => recordGame('war', 1, { hands: 'KC / 2D' }, edits);
  const renamed = await play({ [path]: readFromDisk(path).replaceAll('#hands', '#held') });
  expect(describeMissing(renamed, table)).toBe(
    'The table finds nothing called #hands. So these look empty, whatever they hold: Player one, Player two.',
  );
  expect(describeMissing(await play({}), table)).toBe('');
});

test.each([
  ['const deck = [], mine = [];', /nothing called hand\..*: hand\.$/],
  ['const deck = [], hand = new Map();', /no array of cards in Map/],
  ['const deck = [], hand = null;', /^$/],
  ['const deck = []; null.x; const hand = [];', /^$/],
])('%s is told as %s', async (source, words) => {
  expect(describeMissing(await record(source), twoRows)).toMatch(words);
});
