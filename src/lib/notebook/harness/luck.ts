import { Random } from '#lib/random/random.ts';

/** Seeds that are close give first numbers that are close, so lucks lie far apart. */
const SPREAD = 0x9e3779b97f;

/** Gives `Math.random` and every seed other numbers, to tell a sound test from a lucky one. */
export class Luck {
  /** At 0, each seed gives its usual numbers. At any other, equal seeds still give equal ones. */
  turn = 0;
  /** Whether a random number has been drawn, since this was last cleared. */
  wasUsed = false;

  /** Make it before the built-ins are locked. */
  constructor() {
    const { nextInt, nextDouble } = Random.prototype;
    const standIns = new WeakMap<Random, Random>();
    const standInFor = (random: Random): Random => {
      if (!standIns.has(random)) {
        standIns.set(random, new Random(nextInt.call(random) + this.turn * SPREAD));
      }
      return standIns.get(random)!;
    };
    const source = (random: Random): Random => {
      this.wasUsed = true;
      return this.turn === 0 ? random : standInFor(random);
    };
    Random.prototype.nextInt = function (bound) {
      return nextInt.call(source(this), bound);
    };
    Random.prototype.nextDouble = function () {
      return nextDouble.call(source(this));
    };
  }
}
