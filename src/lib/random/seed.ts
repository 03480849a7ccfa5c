import { InputError, quote } from '#lib/text/input-error.ts';

// Only these are normalised: otherwise 2² would read as 22.
const FULL_WIDTH = /[０-９＋－]/g;

/** Reads a safe integer in decimal digits, full-width ones too; otherwise `undefined`. */
export function readInteger(text: string): number | undefined {
  const digits = text
    .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
    .trim()
    .replace('−', '-');
  // Adding zero turns -0 into 0.
  const value = Number(digits) + 0;
  return /^[+-]?\d+$/.test(digits) && Number.isSafeInteger(value) ? value : undefined;
}

/** Reads a seed as typed. Throws an `InputError` that quotes anything else. */
export function parseSeed(text: string): number {
  const seed = readInteger(text);
  if (seed !== undefined) return seed;
  throw new InputError(
    `${quote(text)} is not a seed. Use a whole number such as 7 or -1, ` +
      `at most ${Number.MAX_SAFE_INTEGER} either side of zero.`,
  );
}

/** A seed for a new game, short enough to read out to a class. */
export function freshSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999);
}
