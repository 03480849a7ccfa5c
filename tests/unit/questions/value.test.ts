import { expect, test } from 'vitest';
import { wordsOf } from '#lib/notebook/questions/memory-layout.ts';
import { ask, CARD } from './support.ts';

const giving = (expression) => ask('value', `${CARD}const x = ${expression}; // ?`);

test.each([
  ['3 - 10', ['-7', ' − 7 ', '-7.0', '"-7"', 'x = -7;', '－７'], ['7', '-7 0', '-70', 'seven']],
  ['5 / 2', ['2.5', '2,5', '2.50'], ['25', '2']],
  ['40 * 50', ['2000', '2,000'], ['2', '2,00']],
  ['0 * 1', ['0'], ['""', 'false', 'null', ';']],
  ['1 < 2', ['true', 'True'], ['1', 'false']],
  ["'Ada' + ' wins'", ['Ada wins', '“Ada  wins”', "'Ada wins'"], ['Adawins', 'ada wins']],
  ["[[2, 3], [4]].join(' / ')", ['2,3 / 4', '"2, 3/4"'], ['23 / 4', '2,3 4']],
  ["'a'.slice(1)", ['""', "''"], ['" "', 'a']],
  ["'Q' + '♥'", ['Q♥', 'QH', '"qh"'], ['QD']],
  ["'a' + 's'", ['as'], ['A♠']],
  ["new Card(12, 'hearts')", ['Q♥', 'QH', 'q h', 'Q♥️', 'the queen of hearts'], ['QD', 'Q', 'KH']],
  ["new Card(10, 'clubs')", ['10♣', 'TC', '10c'], ['1c', 'AC']],
  ["[new Card(2, 'clubs'), new Card(1, 'spades')]", ['[2♣, A♠]', '2c as'], ['as 2c', '2c']],
  ['[1, 2].map((n) => -n)', ['[-1, -2]', '-1 -2', '-1,-2'], ['-1', '[-2, -1]', '-1 -2 0']],
])('%s is matched however it is typed, and by nothing else', async (text, right, wrong) => {
  const { judge, key } = await giving(text);
  const passes = (typed) => judge(typed).isRight;
  expect([key, ...right, ...wrong].filter(passes)).toEqual([key, ...right]);
});

test('memory shows what the line reads, and not what it is about to write', async () => {
  const { words, prompt, memory } = await ask(
    'value',
    `for (const rank of [7, 10]) {
      const twice = rank * 2; // ?
    }`,
    { nth: 2 },
  );
  expect(prompt).toContain('`twice`');
  expect(words).toBe('Frame (top level): rank is 10; twice is not set yet.');
  expect(wordsOf(memory.supposing('9'))[0]).toContain('twice is 9 (just changed)');
  expect(wordsOf(memory.after)[0]).toContain('twice is 20 (just changed)');
});

test('the code of what is called is shown, with the constants and fields that it reads', async () => {
  const { code, words, key } = await ask(
    'value',
    `import { KING as TOP } from '#lib/cards/card.ts';
    class Tally { #sum = 5; #log = [1];
      gap() { return TOP - this.#sum; } }
    const tally = new Tally();
    function play() {
      return tally.gap(); // ?
    }
    play();`,
  );
  expect([key, code.length]).toEqual(['8', 5]);
  expect(words).toMatch(/TOP is 13[^]*#sum is 5/);
  expect(words).not.toContain('#log');
});

test('a function that a short circuit skips is on show all the same', async () => {
  const source = (n) => `const big = (n) => n > 9;
    function either(n) {
      return n === 0 || big(n); // ?
    }
    either(${n});`;
  const [skips, calls] = await Promise.all([0, 1].map((n) => ask('value', source(n))));
  expect([skips.key, calls.key, skips.code]).toEqual(['true', 'false', calls.code]);
});

test('a loop’s own i++ is not counted as the doing of its last line', async () => {
  const loop = 'for (let i = 0; i < 9; i++) {\ni += 3; // ?\n}';
  expect((await ask('value', loop)).key).toBe('3');
});

test.each([
  ['let n = 7;\nn = n / 2; // ?', undefined, '3', /as in Java/],
  ['let n = 7;\nn += 4; // ?', undefined, '4', /stores what is on its right/],
  ['const top = 3;\nconst slot = (top + 2) % 4; // ?', undefined, '5', /changes nothing/],
  ['const hash = -7;\nconst slot = hash % 4; // ?', undefined, '1', /never negative/],
  ['const n = 2;\nconst m = n + 3 * 4; // ?', undefined, '20', /left to right/],
  ['const ranks = [5, 6, 7];\nconst rank = ranks[2]; // ?', undefined, '6', /number 1/],
  ['const r = [9, 10, 2];\nr.sort(); // ?', 'r', '2 9 10', /order of size/],
  ['const a = { n: 1 };\nconst b = a;\nb.n += 5; // ?', 'a.n', '1', /own copy/],
  ['const a = { n: 1 };\nlet b = a;\nb = { n: 2 }; // ?', 'a.n', '2', /tied together/],
  ['function f(k) { k = 10; }\nconst n = 12;\nf(n); // ?', 'n', '10', /caller’s own/],
  ['function f(p) { p.n = 3; }\nconst a = { n: 1 };\nf(a); // ?', 'a.n', '1', /given a copy/],
  ['const s = new Set([[1]]);\nconst b = [1];\ns.add(b); // ?', 's.size', '1', /compares what/],
  ['const b = [1];\nconst s = new Set([b]);\nb.pop();\ns.add(b); // ?', 's.size', '2', /a copy/],
])('a misconception is named for its own answer and no other: %j', async (...row) => {
  const [source, about, typed, belief] = row;
  const { verdict, key } = await ask('value', source, { about });
  expect(verdict(typed)).toMatch(belief);
  expect([verdict(key), verdict('99')]).toEqual(['right', 'wrong']);
});

test.each([
  ['const n = 7.5;\nconst m = n / 2; // ?', undefined, '3'],
  ['const s = new Set([[1]]);\nconst b = [2];\ns.add(b); // ?', 's.size', '1'],
  ['const a = { n: 1 };\na.n += 5; // ?', 'a.n', '1'],
  ['const a = { n: 1 };\nlet b = { n: 1 };\nb = { n: 2 }; // ?', 'a.n', '2'],
])('a like answer names none where the belief would not lead to it: %j', async (...row) => {
  const [source, about, typed] = row;
  expect((await ask('value', source, { about })).verdict(typed)).toBe('wrong');
});

test.each([
  ['const n = Math.random() < 2; // ?', /uses Math.random/],
  ['const roll = () => Math.random() < 2;\nconst n = roll(); // ?', /uses Math.random/],
  [
    `import { boundedPicker } from '#lib/random/pickers.ts';
    const pick = boundedPicker(1);
    const n = pick(6); // ?`,
    /calls pick, whose code is not recorded/,
  ],
  ['const n = 1 / 3; // ?', /nobody could type/],
  ['const n = {}; // ?', /ask="arrow"/],
  ['console.log(1); // ?', /about="/],
  ['const a = [];\nlet n = 0;\na[n++] = 5; // ?', /neither assigns to one place/],
  ['const a = [];\na[a.length] = 5; // ?', /means another place/],
  ['const n = null.x; // ?', /never finishes/],
  ['const a = Array(30).fill(1);\nconst n = a[20]; // ?', /30 items/],
  ['const it = [1, 2].values();\nconst n = it.next().value; // ?', /next|cannot be drawn/],
  ['const f = (n) => (n ? f(n - 1) : 0);\nconst n = f(60); // ?', /too many to follow/],
])('what nobody could work out is not asked: %j', async (source, remedy) => {
  await expect(ask('value', source)).rejects.toThrow(remedy);
});
