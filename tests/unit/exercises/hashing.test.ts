import { expect, test } from 'vitest';
import { open } from './support.ts';

const PASSES = 'passes';
const NO_ADVICE = 'fails with no advice';

async function verdictOn(id, change) {
  const { folder, check } = await open(id);
  const { passed, problem, mistake } = await check(change(folder.read('solution.ts')));
  return problem?.message ?? (passed ? PASSES : (mistake?.name ?? NO_ADVICE));
}

function edited(code, edits) {
  return Object.entries(edits).reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replace(from, to);
  }, code);
}

const HAS = '.some((held) => held.equals(card))';
const PUSH = 'this.#bucketFor(card).push(card);';
const GROW = 'if (this.#size > this.#buckets.length) this.#grow();';
const REHASH = 'for (const held of cards) this.#bucketFor(held).push(held);';
const NEW_BUCKETS = 'this.#buckets = Array.from({ length }, () => []);';
const INDEX = 'Math.abs(this.#hash(card)) % this.#buckets.length';

test.each([
  ['masks the hash', { [INDEX]: 'this.#hash(card) & (this.#buckets.length - 1)' }, PASSES],
  ['rehashes with add', { [REHASH]: 'this.#size = 0; cards.forEach((c) => this.add(c));' }, PASSES],
  [
    'stores a copy',
    { 'import type': 'import', '.push(card)': '.push(new Card(card.rank, card.suit))' },
    PASSES,
  ],
  [
    'counts its cards when asked',
    { 'return this.#size;': 'return this.#buckets.flat().length;' },
    PASSES,
  ],
  [
    'deletes by moving the last card',
    { 'bucket.splice(place, 1);': 'bucket[place] = bucket.at(-1)!; bucket.pop();' },
    PASSES,
  ],
  [
    'makes buckets when they are needed',
    {
      [NEW_BUCKETS]: 'this.#buckets = Array(length);',
      'return this.#buckets[index];': 'return (this.#buckets[index] ??= []);',
    },
    PASSES,
  ],
  ['uses === in has alone', { [HAS]: '.some((held) => held === card)' }, 'compares with ==='],
  [
    'uses indexOf in delete alone',
    { '.findIndex((held) => held.equals(card))': '.indexOf(card)' },
    'deletes by identity',
  ],
  [
    'replaces the bucket',
    { [PUSH]: `this.#buckets[${INDEX}] = [card];` },
    'a collision overwrites',
  ],
  ['trusts any bucket in use', { [HAS]: '.length > 0' }, 'one hash taken for one card'],
  [
    'compares ranks',
    { [HAS]: '.some((held) => held.rank === card.rank)' },
    'one hash taken for one card',
  ],
  [
    'pushes empty buckets',
    {
      [NEW_BUCKETS]: 'while (this.#buckets.length < length) this.#buckets.push([]);',
      [REHASH]: '',
    },
    'grows without rehashing',
  ],
  [
    'rehashes by the old number',
    {
      [REHASH]:
        'for (const c of cards) this.#buckets[Math.abs(this.#hash(c)) % (length / 2)].push(c);',
    },
    'grows without rehashing',
  ],
  [
    'grows first, without rehashing',
    {
      [GROW]: '',
      [PUSH]: `if (this.#size === this.#buckets.length) this.#grow(); ${PUSH}`,
      [NEW_BUCKETS]: 'while (this.#buckets.length < length) this.#buckets.push([]);',
      [REHASH]: '',
    },
    'grows without rehashing',
  ],
  ['drops its cards as it grows', { [REHASH]: '' }, NO_ADVICE],
  ['always divides by four', { '% this.#buckets.length': '% 4' }, NO_ADVICE],
  ['ignores the given hash', { 'this.#hash(card)': 'card.rank' }, NO_ADVICE],
  ['grows a card early', { 'this.#size > this': 'this.#size >= this' }, NO_ADVICE],
  [
    'grows for a repeat',
    {
      [GROW]: '',
      'if (this.has(card))':
        'if (this.#size === this.#buckets.length) this.#grow(); if (this.has(card))',
    },
    NO_ADVICE,
  ],
  ['never deletes', { 'if (place === -1) return;': 'return;' }, NO_ADVICE],
  ['adds four buckets', { '2 * this': '4 + this' }, NO_ADVICE],
  [
    'searches every bucket',
    { [`this.#bucketFor(card)${HAS}`]: `this.#buckets.flat()${HAS}` },
    NO_ADVICE,
  ],
  [
    'counts a delete that failed',
    { 'if (place === -1) return;': 'if (place === -1) return void this.#size--;' },
    NO_ADVICE,
  ],
  ['empties the whole bucket', { 'splice(place, 1)': 'splice(place)' }, NO_ADVICE],
])('a set that %s gets a true verdict', async (_, edits, verdict) => {
  expect(await verdictOn('hashing/card-set', (code) => edited(code, edits))).toBe(verdict);
});

const HELPERS = `
  import { position } from '#lib/cards/notation.ts';
  import { numberOf } from '../../programs/support/number-of.ts';
  const mixed = (numbers, by = 31) => numbers.reduce((hash, n) => (hash * by + n) % 1000003, 7);
  const numbers = (cards) => cards.map(numberOf);
  const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
  const table = Array.from({ length: 2 * 53 * 53 }, () => Math.floor(Math.random() * 2 ** 31));
`;

test.each([
  ['mixed([one.length, ...numbers([...one, ...two])])', PASSES],
  ['mixed([...numbers(one), 0, ...numbers(two)], 53)', PASSES],
  ['mixed([...numbers(one), 0, ...numbers(two)], 10)', PASSES],
  ['mixed(numbers([...one, ...two])) + one.length', PASSES],
  ['mixed(numbers(one)) - mixed(numbers(two))', PASSES],
  ['31 * mixed(numbers(one)) + mixed(numbers(two))', PASSES],
  ['[...position([one, two])].reduce((h, c) => (h * 31 + c.charCodeAt(0)) | 0, 0)', PASSES],
  [
    'sum([one, two].flatMap((h, s) => h.map((c, i) => table[(s * 53 + i) * 53 + numberOf(c)])))',
    PASSES,
  ],
  ['Math.floor(Math.random() * 1e6)', 'uses chance'],
  ['Math.random()', 'uses chance'],
  ['sum(numbers([...one, ...two]))', 'ignores order'],
  ['sum(numbers(one)) * 1000 + sum(numbers(two))', 'ignores order'],
  ['mixed(numbers([...one, ...two]), 53)', 'ignores the gap'],
  ['mixed([...one, ...two].map((card) => card.rank))', 'ignores suits'],
  ['mixed(numbers(one)) ^ mixed(numbers(two))', 'treats the hands alike'],
  ['numbers([...one, ...two]).reduce((h, n) => h * 53 + n, one.length)', 'grows too large'],
  [
    'numbers([...one, ...two]).reduce((h, n) => h * 31 + n, one.length) % 1000003',
    'takes the remainder last',
  ],
  ['numbers([...one, ...two]).reduce((h, n) => (h * 64 + n) | 0, 0) + one.length', NO_ADVICE],
  ['mixed(numbers(one))', NO_ADVICE],
  ['sum([...one, ...two].map((card, at) => (at + 1) * numberOf(card)))', 'ignores the gap'],
  ['position([one, two])', NO_ADVICE],
  ['mixed([...numbers(one.reverse()), 0, ...numbers(two)])', NO_ADVICE],
  ['mixed([...one, ...two])', NO_ADVICE],
  ['0', NO_ADVICE],
])('the hash %s gets a true verdict', async (body, verdict) => {
  const code = `${HELPERS} export const hashOf = ([one, two]) => ${body};`;
  expect(await verdictOn('hashing/position-hash', () => code)).toBe(verdict);
});
