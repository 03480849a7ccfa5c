import { type Tables, Write } from '#lib/trace/format.ts';
import { max, min } from './originals.ts';
import type { Packer } from './packer.ts';

/** Up to this many writes are quickest sorted by insertion. */
const FEW = 24;

/** Fills `byCell` and `owners`. */
export function sortWrites(tables: Tables<Packer>): void {
  const { writes, byCell, owners } = tables;
  const [objects, instances] = [tables.objects.length, tables.instances.length];
  const { length } = writes;
  const ends = new Int32Array(objects + instances);
  for (let write = 0; write < length; write++) ends[objects + writes.get(write, Write.owner)]++;
  countsToStarts(ends, objects + instances);
  const [order, keys] = [new Int32Array(length), new Int32Array(length)];
  for (let write = 0; write < length; write++) {
    const index = ends[objects + writes.get(write, Write.owner)]++;
    order[index] = write;
    keys[index] = writes.get(write, Write.key);
  }

  const sorter = new KeySorter(order, keys);
  for (let owner = 0, start = 0; owner < objects + instances; start = ends[owner++]) {
    owners.push(start);
    if (ends[owner] - start > 1) sorter.sort(start, ends[owner]);
  }
  owners.push(length);
  for (let index = 0; index < length; index++) byCell.push(order[index]);
}

function countsToStarts(counts: Int32Array, length: number): void {
  for (let index = 0, total = 0; index < length; index++) {
    const count = counts[index];
    counts[index] = total;
    total += count;
  }
}

/** Sorts one owner's part of `order` by key, keeping each key's writes in order of time. */
class KeySorter {
  // Memory that is never touched costs nothing.
  readonly #spare: Int32Array;
  readonly #counts: Int32Array;

  constructor(
    private readonly order: Int32Array,
    private readonly keys: Int32Array,
  ) {
    this.#spare = new Int32Array(order.length);
    this.#counts = new Int32Array(2 * order.length + 1024);
  }

  sort(start: number, end: number): void {
    if (end - start <= FEW) return this.#insert(start, end);
    const { order, keys } = this;
    const spare = this.#spare;
    let least = keys[start];
    let most = least;
    for (let index = start; index < end; index++) {
      least = min(least, keys[index]);
      most = max(most, keys[index]);
    }
    const range = most - least + 1;
    if (range <= min(16 * (end - start), this.#counts.length))
      this.#count(start, end, least, range);
    else this.#compare(start, end);
    for (let index = start; index < end; index++) order[index] = spare[index - start];
  }

  #insert(start: number, end: number): void {
    const { order, keys } = this;
    for (let next = start + 1; next < end; next++) {
      const key = keys[next];
      const write = order[next];
      let index = next;
      for (; index > start && keys[index - 1] > key; index--) {
        keys[index] = keys[index - 1];
        order[index] = order[index - 1];
      }
      keys[index] = key;
      order[index] = write;
    }
  }

  #count(start: number, end: number, least: number, range: number): void {
    const { order, keys } = this;
    const [spare, counts] = [this.#spare, this.#counts];
    for (let key = 0; key < range; key++) counts[key] = 0;
    for (let index = start; index < end; index++) counts[keys[index] - least]++;
    countsToStarts(counts, range);
    for (let index = start; index < end; index++)
      spare[counts[keys[index] - least]++] = order[index];
  }

  /** For keys far apart, as in a sparse array. */
  #compare(start: number, end: number): void {
    const { order, keys } = this;
    const places = this.#spare.subarray(0, end - start);
    for (let index = start; index < end; index++) places[index - start] = index;
    places.sort((a, b) => keys[a] - keys[b] || a - b);
    for (let index = 0; index < end - start; index++) places[index] = order[places[index]];
  }
}
