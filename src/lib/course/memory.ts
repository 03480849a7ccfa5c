const memories = new Set<Map<string, unknown>>();

/** Works a function out once for each key, until a file of the course changes. */
export function untilChanged<Value>(work: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  memories.add(known);
  return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key)!;
}

export function forgetCourse(): void {
  for (const known of memories) known.clear();
}
