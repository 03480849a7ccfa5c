// Errors that a habit from Java often lies behind.

const JAVA_NAMES: readonly [name: RegExp, instead: string][] = [
  [/^System$/, 'Print with `console.log(…)`.'],
  [/^(ArrayList|LinkedList|ArrayDeque)$/, 'Use an array, `[]`, which grows as you `push`.'],
  [/^Hash(Map|Set)$/, 'Use `new Map()` or `new Set()`.'],
  [/^StringBuilder$/, 'Add strings with `+`, or `join` an array of them.'],
  [/Exception$/, 'Write `throw new Error("…")`.'],
];

const ARRAY_WAYS: Readonly<Record<string, string>> = {
  add: 'push(item)',
  size: 'length',
  length: 'length',
  get: 'items[index]',
  set: 'items[index] = item',
  remove: 'splice(index, 1)',
  contains: 'includes(item)',
};

/** The name that an error says is not declared, in any engine's words. */
export function unknownName(thrown: unknown): string | undefined {
  if (!(thrown instanceof ReferenceError)) return undefined;
  const found = /^(\S+) is not defined$|^Can't find variable: (\S+)$/.exec(thrown.message);
  return found?.[1] ?? found?.[2];
}

export function habitBehind(thrown: unknown): string | undefined {
  const name = unknownName(thrown);
  if (name) {
    const [, instead] = JAVA_NAMES.find(([pattern]) => pattern.test(name)) ?? [];
    if (instead) return `TypeScript has no ${name}. ${instead}`;
    return /^[A-Z]/.test(name)
      ? 'Check its spelling. If it is in another file, export it there and import it here.'
      : `Check its spelling. If it is a field or a method, write \`this.${name}\`.`;
  }
  if (!(thrown instanceof TypeError)) return undefined;
  const method = /\.(\w+) is not a function/.exec(thrown.message)?.[1] ?? '';
  if (!Object.hasOwn(ARRAY_WAYS, method)) return undefined;
  return `If that is an array, it has no method ${method}. Write \`${ARRAY_WAYS[method]}\`.`;
}
