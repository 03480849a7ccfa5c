import { expect, test } from 'vitest';
import { stepBefore, warToShow } from '#lib/card-kit/find/finds.ts';
import { isProgress, readQuery, typedIn } from '#lib/card-kit/find/query.ts';
import { main } from '#lib/card-kit/find/search.ts';
import { recordGame } from '../support/record.ts';

const TYPED = { kind: 'double', rounds: '5', ties: '2', aces: 'high', from: '1' };

function firstFind(typed) {
  const query = { ...readQuery({ ...TYPED, ...typed }), most: 1 };
  const reports = [];
  main(query, (progress) => reports.push(progress));
  expect(reports.every(isProgress)).toBe(true);
  return { query, deal: reports.at(-1).deal };
}

/** The last line printed at the step that a find's link opens, and the lines to come. */
async function linesFrom({ query, deal }) {
  const recording = await recordGame('war', deal.seed, { aces: query.aces });
  const step = stepBefore(warToShow(deal, query), recording.machine);
  return recording.output.slice(recording.printedBy(step) - 1);
}

test('the shortest and the longest of the first 100,000 games are found', () => {
  const short = firstFind({ kind: 'short', rounds: '10', from: '50000' });
  const long = firstFind({ kind: 'long', rounds: '2,000', from: '99900' });
  expect(short.deal).toMatchObject({ seed: 50256, rounds: 10 });
  expect(long.deal).toMatchObject({ seed: 99974, rounds: 2064 });
});

test('a double war opens on its first tie', async () => {
  const find = firstFind({ aces: 'low' });
  const lines = await linesFrom(find);
  expect(lines[0]).toMatch(`Round ${find.deal.run.round}:`);
  expect([lines[1], lines[3]]).toEqual([
    expect.stringMatching('^A tie means war'),
    expect.stringMatching('^Another tie'),
  ]);
});

test('a game that ends mid-war opens on its last tie', async () => {
  const find = firstFind({ kind: 'mid-war', rounds: '40' });
  const lines = await linesFrom(find);
  expect(lines).toHaveLength(3);
  expect(lines[2]).toMatch(`${find.deal.pot} stay in the pot`);
});

test('a value that cannot be read is quoted, and a search ends with the seeds', () => {
  expect(() => readQuery({ ...TYPED, rounds: 'ten' })).toThrow('"ten" is not a number of rounds');
  expect(() => readQuery({ ...TYPED, from: '1.5' })).toThrow('"1.5" is not a seed');
  const reports = [];
  const last = { ...TYPED, kind: 'short', rounds: '1', from: `${Number.MAX_SAFE_INTEGER - 1}` };
  main(readQuery(last), (progress) => reports.push(progress));
  expect(reports).toEqual([{ searched: 2, deal: null }]);
});

test('an address holds a search, and what it leaves out is as usual', () => {
  const read = (query) => typedIn(new URLSearchParams(query));
  expect(read('embed=1')).toBeNull();
  expect(read('kind=long&aces=low')).toEqual({
    ...TYPED,
    kind: 'long',
    rounds: '1200',
    aces: 'low',
  });
  expect(() => read('kind=odd')).toThrow('"odd" is not a kind of deal');
  expect(() => readQuery(read('ties=9'))).toThrow('"9" is not a number of ties');
});
