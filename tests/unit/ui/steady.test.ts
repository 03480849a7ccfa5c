import fc from 'fast-check';
import { expect, test } from 'vitest';
import { steady } from '#lib/ui/steady.ts';

const card = (key, x) => ({ key, at: { x } });

test('the parts of a picture that have not changed are the very same objects, wherever they are', () => {
  const next = steady();
  const before = next([card('a', 1), card('b', 2)]);
  const after = next([card('c', 0), card('a', 1), card('b', 3)]);
  expect(after.map((one) => before.indexOf(one))).toEqual([-1, 0, -1]);
  expect(next([card('c', 0), card('a', 1), card('b', 3)])).toBe(after);
});

test('a picture is never altered by the one before it', () => {
  const { picture } = fc.letrec((tie) => ({
    picture: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, null, undefined),
      fc.array(tie('picture'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('key', 'x'), tie('picture'), { noNullPrototype: true }),
    ),
  }));
  const next = steady();
  const law = fc.property(picture, (one) => void expect(next(one)).toStrictEqual(one));
  fc.assert(law, { seed: 1, numRuns: 500 });
});
