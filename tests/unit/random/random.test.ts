import { expect, test } from 'vitest';
import { fisherYates } from '#lib/cards/shuffles.ts';
import { InputError, quote } from '#lib/text/input-error.ts';
import { boundedPicker } from '#lib/random/pickers.ts';
import { Random } from '#lib/random/random.ts';
import { freshSeed, parseSeed } from '#lib/random/seed.ts';
import { references } from '../games/helpers.ts';

test.each(references('random'))('seed $seed draws what Java draws', (java) => {
  const [ints, bounded, doubles] = [1, 2, 3].map(() => new Random(java.seed));
  const digits = [...Array(10).keys()];
  fisherYates(digits, boundedPicker(java.seed));
  expect({
    seed: java.seed,
    nextInt: java.nextInt.map(() => ints.nextInt()),
    nextIntBounded: java.nextIntBounded.map(([bound]) => [bound, bounded.nextInt(bound)]),
    nextDouble: java.nextDouble.map(() => doubles.nextDouble()),
    shuffle0to9: digits,
  }).toEqual(java);
});

test('a seed or a bound that Java has no match for is an error', () => {
  expect(() => new Random(1.5)).toThrow('1.5');
  for (const bound of [0, -1, 0.5, 2 ** 31]) {
    expect(() => new Random(1).nextInt(bound)).toThrow(RangeError);
  }
});

test.each([
  [' 7 ', 7],
  ['+7', 7],
  ['-0', 0],
  ['−１２', -12],
  ['-9007199254740991', Number.MIN_SAFE_INTEGER],
])('%j is the seed %d', (text, seed) => {
  expect(parseSeed(text)).toBe(seed);
});

test.each(['', 'abc', '1.5', '1e3', '0x10', '1 2', '2²', 'NaN', '9007199254740992'])(
  '%j is refused as a seed, by name',
  (text) => {
    expect(() => parseSeed(text)).toThrow(InputError);
    expect(() => parseSeed(text)).toThrow(`"${text}"`);
  },
);

test('a fresh seed reads back as itself', () => {
  const seed = freshSeed();
  expect(parseSeed(String(seed))).toBe(seed);
});

test('a quotation stays on one short line', () => {
  expect(quote('a\r\nb')).toBe('"a b"');
  expect(quote('x'.repeat(1000))).toBe(`"${'x'.repeat(60)}…"`);
});
