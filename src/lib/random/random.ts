// The 48-bit state and the multiplier 0x5DEECE66D are kept as 24-bit halves,
// so that every product fits exactly in a double.
const HALF = 2 ** 24;
const MASK = HALF - 1;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;
const INCREMENT = 0xb;
const INT_RANGE = 2 ** 31;

/** Draws the same numbers as `new java.util.Random(seed)`, for any safe integer. */
export class Random {
  #high: number;
  #low: number;

  constructor(seed: number) {
    if (!Number.isSafeInteger(seed))
      throw new RangeError(`The seed ${seed} is not a safe integer.`);
    this.#high = (Math.floor(seed / HALF) & MASK) ^ MULTIPLIER_HIGH;
    this.#low = (seed & MASK) ^ MULTIPLIER_LOW;
  }

  /** From 0 up to but not including `bound`; without one, any signed 32-bit integer. */
  nextInt(bound?: number): number {
    if (bound === undefined) return this.#next(32);
    if (!Number.isInteger(bound) || bound < 1 || bound >= INT_RANGE) {
      throw new RangeError(`The bound ${bound} is not a positive 32-bit integer.`);
    }
    const isPowerOfTwo = (bound & (bound - 1)) === 0;
    if (isPowerOfTwo) return Math.floor((bound * this.#next(31)) / INT_RANGE);
    for (;;) {
      const bits = this.#next(31);
      const value = bits % bound;
      // The last, incomplete block of `bound` values would favour small results.
      if (bits - value + bound <= INT_RANGE) return value;
    }
  }

  /** From 0 up to but not including 1. */
  nextDouble(): number {
    return (this.#next(26) * 2 ** 27 + this.#next(27)) / 2 ** 53;
  }

  #next(bits: number): number {
    const low = this.#low * MULTIPLIER_LOW + INCREMENT;
    const carry = Math.floor(low / HALF);
    this.#high = (this.#high * MULTIPLIER_LOW + this.#low * MULTIPLIER_HIGH + carry) & MASK;
    this.#low = low & MASK;
    return (((this.#high << 8) | (this.#low >>> 16)) >>> (32 - bits)) | 0;
  }
}
