import type { Random } from '#lib/random/random.ts';
import { anyArray, anyObject, type Input } from './inputs.ts';

export interface Call {
  /** Which of the two objects is called: 0 or 1. */
  readonly target: number;
  readonly method: string;
  readonly args: readonly unknown[];
}

type CallPlan = [target: number, method: string, args: unknown[]];

/** Even odds would keep a collection small, so they are drawn again about this often. */
const CALLS_A_SPELL = 30;
const WEIGHTS = [1, 1, 3, 12];

/** Sequences of calls on two objects. Most go to the first, so that it grows large. */
export function anyCalls(
  methods: Readonly<Record<string, readonly Input<unknown>[]>>,
  most: number,
): Input<Call[]> {
  const argsOf = (method: string): Input<Record<number, unknown>, unknown[]> =>
    anyObject<Record<number, unknown>>({ ...methods[method] });
  const newHat = (random: Random): string[] =>
    Object.keys(methods).flatMap((method) =>
      Array<string>(WEIGHTS[random.nextInt(WEIGHTS.length)]).fill(method),
    );
  let hat: string[] = [];
  const call: Input<Call, CallPlan> = {
    draw(random, size) {
      if (random.nextInt(CALLS_A_SPELL) === 0) hat = newHat(random);
      const method = hat[random.nextInt(hat.length)];
      return [Number(random.nextInt(4) === 0), method, argsOf(method).draw(random, size)];
    },
    *simpler([target, method, args]) {
      if (target > 0) yield [0, method, args];
      for (const simpler of argsOf(method).simpler(args)) yield [target, method, simpler];
    },
    make: ([target, method, args]) => ({
      target,
      method,
      args: Object.values(argsOf(method).make(args)),
    }),
  };
  const calls = anyArray(call, { most });
  return {
    ...calls,
    draw(random, size) {
      hat = newHat(random);
      return calls.draw(random, size);
    },
  };
}
