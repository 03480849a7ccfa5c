import { Random } from '#lib/random/random.ts';

/** A kind of seeded value. A plan is plain JSON, so that a case can be named and run again. */
export interface Input<Value, Plan = unknown> {
  /** `size` grows from 0, in a test's first case, to 1 in its last. */
  draw(random: Random, size: number): Plan;
  /** The plans that are one move simpler, the boldest first. */
  simpler(plan: Plan): Iterable<Plan>;
  /** Makes new objects each time. */
  make(plan: Plan): Value;
}

export type Inputs<Values> = { readonly [Name in keyof Values]: Input<Values[Name]> };

export interface Lengths {
  readonly fewest?: number;
  readonly most?: number;
}

/** The same plans every time, from the smallest to the largest. */
export function drawPlans(input: Input<unknown>, cases: number): unknown[] {
  const random = new Random(1);
  const sizeOf = (index: number): number => (cases > 1 ? index / (cases - 1) : 1);
  return Array.from({ length: cases }, (_, index) => input.draw(random, sizeOf(index)));
}

const replaced = <Item>(items: readonly Item[], at: number, item: Item): Item[] =>
  items.map((old, index) => (index === at ? item : old));

/** A whole number, both bounds included. The bounds, and the number nearest 0, come up often. */
export function anyInteger(least: number, greatest: number): Input<number, number> {
  if (!Number.isInteger(least) || !Number.isInteger(greatest) || least > greatest) {
    throw new RangeError(`Give whole bounds, the lower first, not ${least} and ${greatest}.`);
  }
  const simplest = Math.min(Math.max(0, least), greatest);
  const edges = [least, greatest, simplest];
  return {
    draw: (random) =>
      random.nextInt(8) === 0
        ? edges[random.nextInt(edges.length)]
        : least + Math.floor(random.nextDouble() * (greatest - least + 1)),
    *simpler(number) {
      for (let move = number - simplest; move !== 0; move = Math.trunc(move / 2))
        yield number - move;
    },
    make: (number) => number,
  };
}

/** What `change` makes of another input. It must not call the answer. */
export function mapped<From, To>(input: Input<From>, change: (value: From) => To): Input<To> {
  return { ...input, make: (plan) => change(input.make(plan)) };
}

/** One of these, the simplest first. They are not copied, so objects belong in `mapped`. */
export function anyOf<const Value>(...values: readonly Value[]): Input<Value> {
  const index = anyInteger(0, values.length - 1);
  return mapped({ ...index, draw: (random) => random.nextInt(values.length) }, (at) => values[at]);
}

export function anyArray<Item>(
  item: Input<Item>,
  { fewest = 0, most = 12 }: Lengths = {},
): Input<Item[], unknown[]> {
  return {
    draw(random, size) {
      const longest = Math.round((most - fewest) * size);
      const isLongest = size === 1 || random.nextInt(2) === 0;
      const length = fewest + (isLongest ? longest : random.nextInt(longest + 1));
      return Array.from({ length }, () => item.draw(random, size));
    },
    *simpler(plans) {
      for (let count = plans.length - fewest; count > 0; count >>= 1) {
        for (let start = 0; start + count <= plans.length; start += count) {
          yield [...plans.slice(0, start), ...plans.slice(start + count)];
        }
      }
      for (const [at, plan] of plans.entries()) {
        for (const simpler of item.simpler(plan)) yield replaced(plans, at, simpler);
      }
    },
    make: (plans) => plans.map((plan) => item.make(plan)),
  };
}

export function anyString(letters = 'abcABC 01', lengths?: Lengths): Input<string> {
  return mapped(anyArray(anyOf(...letters), lengths), (chosen) => chosen.join(''));
}

/** An object with a value of each input. */
export function anyObject<Values>(fields: Inputs<Values>): Input<Values, unknown[]> {
  const entries = Object.entries<Input<unknown>>(fields);
  return {
    draw: (random, size) => entries.map(([, input]) => input.draw(random, size)),
    *simpler(plans) {
      for (const [at, [, input]] of entries.entries()) {
        for (const simpler of input.simpler(plans[at])) yield replaced(plans, at, simpler);
      }
    },
    make: (plans) =>
      Object.fromEntries(
        entries.map(([name, input], at) => [name, input.make(plans[at])]),
      ) as Values,
  };
}
