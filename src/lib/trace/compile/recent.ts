const MOST_KEPT = 100;
const LONGEST_KEY = 50_000;

/** Keeps the latest results, by a text that settles them. An edit leaves most files as they were. */
export function recent<Value>(): (key: string, work: () => Value) => Value {
  const known = new Map<string, Value>();
  return (key, work) => {
    const value = known.get(key) ?? work();
    known.delete(key);
    if (key.length <= LONGEST_KEY) known.set(key, value);
    if (known.size > MOST_KEPT) known.delete(known.keys().next().value!);
    return value;
  };
}
