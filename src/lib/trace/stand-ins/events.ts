import { outside } from './outside.ts';

type Name = string | symbol;
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a listener names its own parameters' types
export type Listener = (...values: any[]) => unknown;

interface Entry {
  readonly listener: Listener;
  readonly isOnce: boolean;
}

/** Kept apart from the emitters, which the panes show and this module must not change. */
const registries = new WeakMap<object, Map<Name, readonly Entry[]>>();
const limits = new WeakMap<object, number>();

const entriesOf = (emitter: object, name: Name): readonly Entry[] =>
  registries.get(emitter)?.get(name) ?? [];

function keep(emitter: object, name: Name, entries: readonly Entry[]): void {
  outside.log.disturb();
  if (!registries.has(emitter)) registries.set(emitter, new Map());
  if (entries.length > 0) registries.get(emitter)!.set(name, entries);
  else registries.get(emitter)!.delete(name);
}

function add(emitter: EventEmitter, name: Name, entry: Entry, isFirst = false): void {
  if (typeof entry.listener !== 'function') {
    throw new TypeError('The "listener" argument must be of type function.');
  }
  announce(emitter, 'newListener', name, entry.listener);
  const others = entriesOf(emitter, name);
  keep(emitter, name, isFirst ? [entry, ...others] : [...others, entry]);
}

function remove(emitter: EventEmitter, name: Name, entry: Entry | undefined): void {
  const entries = entriesOf(emitter, name);
  if (!entry || !entries.includes(entry)) return;
  keep(
    emitter,
    name,
    entries.filter((other) => other !== entry),
  );
  announce(emitter, 'removeListener', name, entry.listener);
}

/** A subclass's own `emit` sees these events only if someone listens for them. */
function announce(emitter: EventEmitter, change: string, name: Name, listener: Listener): void {
  if (entriesOf(emitter, change).length > 0) emitter.emit(change, name, listener);
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Programs pass it, as in Node.
export class EventEmitter<_Events = unknown> {
  on(name: Name, listener: Listener): this {
    add(this, name, { listener, isOnce: false });
    return this;
  }

  addListener(name: Name, listener: Listener): this {
    add(this, name, { listener, isOnce: false });
    return this;
  }

  once(name: Name, listener: Listener): this {
    add(this, name, { listener, isOnce: true });
    return this;
  }

  prependListener(name: Name, listener: Listener): this {
    add(this, name, { listener, isOnce: false }, true);
    return this;
  }

  prependOnceListener(name: Name, listener: Listener): this {
    add(this, name, { listener, isOnce: true }, true);
    return this;
  }

  removeListener(name: Name, listener: Listener): this {
    remove(
      this,
      name,
      entriesOf(this, name).findLast((entry) => entry.listener === listener),
    );
    return this;
  }

  off(name: Name, listener: Listener): this {
    return this.removeListener(name, listener);
  }

  removeAllListeners(name?: Name): this {
    for (const one of name === undefined ? this.eventNames() : [name]) {
      for (const entry of entriesOf(this, one).toReversed()) remove(this, one, entry);
    }
    return this;
  }

  /** Calls each listener in turn. False if there are none. */
  emit(name: Name, ...values: unknown[]): boolean {
    const entries = entriesOf(this, name);
    if (name === 'error' && entries.length === 0) {
      const [error] = values;
      if (error instanceof Error) throw error;
      throw new Error(`Unhandled error. (${outside.formatter.inspect(error)})`);
    }
    for (const entry of entries) {
      if (entry.isOnce) remove(this, name, entry);
      Reflect.apply(entry.listener, this, values);
    }
    return entries.length > 0;
  }

  listeners(name: Name): Listener[] {
    return entriesOf(this, name).map(({ listener }) => listener);
  }

  listenerCount(name: Name): number {
    return entriesOf(this, name).length;
  }

  eventNames(): Name[] {
    return [...(registries.get(this)?.keys() ?? [])];
  }

  setMaxListeners(most: number): this {
    limits.set(this, most);
    return this;
  }

  getMaxListeners(): number {
    return limits.get(this) ?? 10;
  }
}

/** The values of the next such event. It rejects if an `error` comes first. */
export async function once(emitter: EventEmitter, name: Name): Promise<Parameters<Listener>> {
  return new Promise((resolve, reject) => {
    const fail = (error: unknown): void => (emitter.off(name, pass), reject(error));
    const pass = (...values: unknown[]): void => (emitter.off('error', fail), resolve(values));
    emitter.once(name, pass);
    if (name !== 'error') emitter.once('error', fail);
  });
}

export default EventEmitter;
