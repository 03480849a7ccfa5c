type Builtin = (...values: unknown[]) => { length?: number } | null;

const TypedArray: { prototype: object } = Object.getPrototypeOf(Uint8Array);

/** The built-ins that make any number of elements in one step, with no callback to count. */
const MAKERS: [owner: object, names: string[]][] = [
  [Array, ['from']],
  [Array.prototype, ['concat', 'fill', 'flat', 'slice', 'toReversed', 'toSorted', 'toSpliced']],
  [String.prototype, ['split']],
  [TypedArray.prototype, ['fill', 'slice']],
];

/** Tells `made` of each such call. A worker cannot see its own memory, so this stands for it. */
export function watchBulk(made: (elements: number) => void): void {
  const { apply } = Reflect;
  for (const [owner, names] of MAKERS) {
    for (const name of names) {
      const counted = new Proxy<Builtin>(Reflect.get(owner, name), {
        apply(builtin, receiver, values) {
          const result: ReturnType<Builtin> = apply(builtin, receiver, values);
          made(result?.length ?? 0);
          return result;
        },
      });
      Reflect.set(owner, name, counted);
    }
  }
}
