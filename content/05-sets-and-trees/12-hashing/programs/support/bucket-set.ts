export interface Equatable<T> {
  equals(other: T): boolean;
}

export class BucketSet<T extends Equatable<T>> {
  readonly #hash: (item: T) => number;
  #buckets: T[][] = [[], [], [], []];
  #size = 0;

  constructor(hash: (item: T) => number) {
    this.#hash = hash;
  }

  get size(): number {
    return this.#size;
  }

  has(wanted: T): boolean {
    const index = this.#indexFor(wanted);
    for (const item of this.#buckets[index]) {
      if (item.equals(wanted)) return true;
    }
    return false;
  }

  add(item: T): void {
    if (this.has(item)) return;
    this.#file(item);
    this.#size++;
    if (this.#size > this.#buckets.length) this.#grow();
  }

  #indexFor(item: T): number {
    return Math.abs(this.#hash(item)) % this.#buckets.length;
  }

  #file(item: T): void {
    this.#buckets[this.#indexFor(item)].push(item);
  }

  #grow(): void {
    const items = this.#buckets.flat();
    const length = 2 * this.#buckets.length;
    this.#buckets = Array.from({ length }, () => []);
    for (const item of items) this.#file(item);
  }
}
