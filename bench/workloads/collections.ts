function counter(): () => number {
  let count = 0;
  return () => ++count;
}

/** Counts words with a closure each, and keeps a Set of the latest hundred. */
export function main(words: number): void {
  const counters = new Map<string, () => number>();
  const recent = new Set<string>();
  for (let n = 0, next = 1; n < words; n++) {
    next = (next * 16807) % 2147483647;
    const word = `word ${next % 1000}`;
    if (!counters.has(word)) counters.set(word, counter());
    if (counters.get(word)!() === 10) counters.delete(word);
    recent.add(word);
    if (recent.size > 100) {
      const [oldest] = recent;
      recent.delete(oldest);
    }
  }
}
