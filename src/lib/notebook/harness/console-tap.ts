interface Tap {
  /** Hears every call, whether or not it is printed. */
  listen?(method: string, values: readonly unknown[]): void;
  /** Decides whether a call is printed. */
  gate?(print: () => void): void;
}

/** The console is wrapped once, before an answer loads, since it may keep `console.log` for later. */
export const tap: Tap = {};

export const untappedLog = console.log;

for (const [method, original] of Object.entries(console)) {
  Reflect.set(console, method, (...values: unknown[]) => {
    const print = (): void => original(...values);
    tap.listen?.(method, values);
    if (tap.gate) tap.gate(print);
    else print();
  });
}
