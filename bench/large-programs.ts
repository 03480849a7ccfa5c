const lines = Array.from({ length: 1999 }, (_, n) => `const value${n + 1} = value${n} + 1;`);

/** Each is large in one way that could slow a pane down. */
export const LARGE_PROGRAMS: Record<string, string> = {
  'A 100,000-element array': `const items = Array.from({ length: 100_000 }, (_, n) => n);
    for (let n = 0; n < items.length; n++) items[n] *= 2;`,
  'A 2,500-deep stack': `function sum(n: number): number {
      return n === 0 ? 0 : n + sum(n - 1);
    }
    sum(2500);`,
  'A 5,000-node list': `let head = null;
    for (let value = 0; value < 5000; value++) head = { value, next: head };
    for (let node = head; node; node = node.next) node.value++;`,
  'A 2,000-line file': ['const value0 = 0;', ...lines].join('\n'),
};
