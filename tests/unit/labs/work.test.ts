import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codes } from '#lib/cards/notation.ts';
import { Pile } from '#lib/games/war/pile.ts';
import { boundedPicker } from '#lib/random/pickers.ts';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { LinkedPile } from '../../../content/02-pile-and-war/05-collections/programs/piles/linked-pile.ts';
import { RingPile } from '../../../content/02-pile-and-war/05-collections/programs/piles/ring-pile.ts';
import { runLab } from './support.ts';

const work = (series, settings, answer) =>
  runLab('content/02-pile-and-war/05-collections/labs/work', settings, { series, answer });
const ARRAY = readFromDisk('#lib/games/war/pile.ts').replace("'./", "'#lib/games/war/");

test('emptying an array of 52 moves 1,326 elements, and the other piles none', async () => {
  const { figures } = await work('array');
  expect(figures['Array, 52 cards']).toMatchObject({
    measured: '209 steps + 1,326 moved',
    known: { text: '1,326 moved' },
  });
  for (const series of ['linked', 'ring']) {
    const { counts } = await work(series);
    expect(counts.amount('moved 52')).toBe(0);
    expect(counts.amount('steps 52') / counts.amount('steps 26')).toBeCloseTo(2, 1);
  }
});

test('every pile plays the same games of War', async () => {
  const rounds = async (series) => {
    const { counts, plot } = await work(series, { job: 'war' });
    return plot.xs.map((size) => counts.amount(`turns ${size}`));
  };
  const onArray = await rounds('array');
  expect(Math.min(...onArray)).toBeGreaterThan(0);
  expect([await rounds('linked'), await rounds('ring')]).toEqual([onArray, onArray]);
});

test.each([
  ['this.#cards.splice(0, 1)[0]', 1326],
  ['[this.#cards[0], (this.#cards = this.#cards.slice(1))][0]', 1326],
  ['(this.#cards = [...this.#cards]).pop()', 1378],
])('a learner’s pile that takes with %s is charged by the same rule', async (take, moved) => {
  const answer = ARRAY.replace('this.#cards.shift()!', take).replace('readonly #', '#');
  const { counts } = await work('yours', {}, answer);
  expect([counts.amount('steps 52'), counts.amount('moved 52')]).toEqual([209, moved]);
});

test.each(Object.entries({ LinkedPile, RingPile }))('%s behaves as the array does', (_, Other) => {
  const [card] = Pile.fullDeck();
  const operations = [
    (pile) => (pile.isEmpty() ? expect(() => pile.takeTop()).toThrow('empty') : pile.takeTop()),
    (pile, n) => pile.putOnTop([...Pile.fullDeck()][n % 52]),
    (pile) => pile.putAtBottom(card),
    (pile, n) => pile.shuffle(boundedPicker(n)),
    (pile) => pile.sort(),
  ];
  const after = (pile, script) =>
    script.map((index, n) => (operations[index](pile, n), codes(pile).join(' ')));
  expect(codes(Other.fullDeck())).toEqual(codes(Pile.fullDeck()));
  fc.assert(
    fc.property(fc.array(fc.constantFrom(0, 0, 1, 1, 2, 2, 3, 4), { minLength: 40 }), (script) => {
      expect(after(new Other(), script)).toEqual(after(new Pile(), script));
    }),
    { seed: 1, numRuns: 40 },
  );
});
