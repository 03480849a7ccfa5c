import { expect, test } from 'vitest';
import { ask, CARD } from './support.ts';

const CLUBS = `${CARD}const clubs = (...ranks) => ranks.map((rank) => new Card(rank, 'clubs'));\n`;

async function askOn(spread, source) {
  const piles = ['left', 'right'].map((name) => ({ name, path: [name], spread }));
  const question = await ask('card', CLUBS + source, { table: { piles } });
  const { moves, facts } = question.form.board;
  const moving = (card, words) =>
    question.verdict(
      moves.find(({ source, label }) => source.label.startsWith(card) && label.includes(words))
        .answer,
    );
  return { ...question, facts, moving };
}

const TWO = 'const left = clubs(2, 3, 4), right = clubs(9);\n';

test('a card must come from the right end, and go to the right end', async () => {
  const { moving, facts } = await askOn('fan', `${TWO}right.unshift(left.pop()); // ?`);
  expect(moving('4♣', 'bottom of the right')).toBe('right');
  expect(moving('4♣', 'top of the right')).toMatch(/adds a card at the other end/);
  expect(moving('2♣', 'bottom of the right')).toMatch(/takes a card from the other end/);
  expect([moving('3♣', 'bottom of the right'), moving('2♣', 'top of the right')]).toEqual([
    'wrong',
    'wrong',
  ]);
  expect(facts).toContain('`left` is the left, with index 0 at the bottom');
});

test('a swap is right from either of its cards', async () => {
  const swap = 'const i = 1;\n[left[i], left[2]] = [left[2], left[i]]; // ?';
  const { moving, facts } = await askOn('row', TWO + swap);
  expect([moving('3♣', 'with 4♣'), moving('4♣', 'with 3♣')]).toEqual(['right', 'right']);
  expect([moving('2♣', 'with 3♣'), moving('2♣', 'with 4♣')]).toEqual([
    'The first card is number 1.',
    'wrong',
  ]);
  expect(facts).toContain('`i` is `1`');
});

test('a card in a column takes those on it along', async () => {
  const { moving, truth } = await askOn('column', `${TWO}right.push(...left.splice(1)); // ?`);
  expect(truth).toBe('3♣ in the left goes on top of the right, with the card on it.');
  expect(moving('4♣', 'top of the right')).toMatch(/Only the top card/);
  expect(moving('2♣', 'top of the right')).toMatch(/moves whole/);
});

test('a card can leave for a variable, and come back from one', async () => {
  const lines = 'const card = left.pop(); // A\nright.push(card); // B';
  const [out, back] = await Promise.all(
    ['// A', '// B'].map((mark) => askOn('stack', TWO + lines.replace(mark, '// ?'))),
  );
  expect([out.moving('4♣', 'leaves'), back.moving('4♣', 'top of the right')]).toEqual([
    'right',
    'right',
  ]);
});

test.each([
  ['console.log(left); // ?', /No card moves/],
  ['left.reverse(); // ?', /more than move one card/],
  ['right.push(left[0]); // ?', /more than move one card/],
])('%s is no move that a learner could make', async (line, remedy) => {
  await expect(askOn('fan', TWO + line)).rejects.toThrow(remedy);
});
