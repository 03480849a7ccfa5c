import {
  BITS_SHIFT,
  BLOCK_ROWS,
  BLOCK_SHIFT,
  PAGE_ROWS,
  PAGE_SHIFT,
  type Pages,
  unpack,
} from '#lib/trace/packed.ts';
import { append, list, min, toArray } from './originals.ts';

const { clz32 } = Math;
const Words = Int32Array;

/** Writes a table. The latest page is `open`, and is packed when a row needs its room. */
export class Packer {
  /** Row after row. It stays in the processor's cache, which is much of the recorder's speed. */
  readonly open: Int32Array;
  length = 0;
  bytes = 0;
  #firstOpen = 0;
  readonly #pages = list<Int32Array>();

  constructor(
    private readonly width: number,
    private readonly beforePacking: (firstRow: number) => void = () => {},
  ) {
    this.open = new Words(PAGE_ROWS * width);
  }

  /** Adds a row, and returns where in `open` its fields go. */
  add(): number {
    const row = this.length;
    if (row === this.#firstOpen + PAGE_ROWS) this.#close();
    this.length = row + 1;
    return (row & (PAGE_ROWS - 1)) * this.width;
  }

  push(first: number, second = 0, third = 0): void {
    const at = this.add();
    this.open[at] = first;
    if (this.width > 1) this.open[at + 1] = second;
    if (this.width > 2) this.open[at + 2] = third;
  }

  get(row: number, field: number): number {
    if (row >= this.#firstOpen) return this.open[(row - this.#firstOpen) * this.width + field];
    return unpack(this.#pages[row >> PAGE_SHIFT], this.width, row, field);
  }

  /** Returns false, having done nothing, if the row is already packed. */
  set(row: number, field: number, value: number): boolean {
    if (row < this.#firstOpen) return false;
    this.open[(row - this.#firstOpen) * this.width + field] = value;
    return true;
  }

  finish(): Pages {
    if (this.length > this.#firstOpen) this.#close();
    return { length: this.length, pages: toArray(this.#pages) };
  }

  /** The stack may overflow in here, so nothing changes until the last call has been made. */
  #close(): void {
    this.beforePacking(this.#firstOpen);
    const page = pack(this.open, this.width, this.length - this.#firstOpen);
    append(this.#pages, page);
    this.bytes += 4 * wordsPacked;
    this.#firstOpen += PAGE_ROWS;
  }
}

const WIDEST = 8;
const headers = new Words(2 * WIDEST * (PAGE_ROWS >> BLOCK_SHIFT));
let wordsPacked = 0;

function pack(open: Int32Array, width: number, rows: number): Int32Array {
  const runs = ((rows + BLOCK_ROWS - 1) >> BLOCK_SHIFT) * width;
  const start = (run: number): number => (run - (run % width)) * BLOCK_ROWS + (run % width);
  const count = (run: number): number => min(BLOCK_ROWS, rows - ((run / width) << BLOCK_SHIFT));
  wordsPacked = 2 * runs;
  for (let run = 0; run < runs; run++) {
    const bits = measure(open, start(run), width, count(run), 2 * run);
    headers[2 * run + 1] = (wordsPacked << BITS_SHIFT) | bits;
    wordsPacked += (count(run) * bits + 31) >> 5;
  }
  const page = new Words(wordsPacked);
  for (let run = 0; run < runs; run++) squeeze(open, start(run), width, count(run), 2 * run, page);
  return page;
}

/** Notes the least of a run of values, and returns how many bits their distances from it take. */
function measure(
  open: Int32Array,
  at: number,
  step: number,
  count: number,
  header: number,
): number {
  let least = open[at];
  let most = least;
  for (let index = at, end = at + count * step; index < end; index += step) {
    const value = open[index];
    if (value < least) least = value;
    if (value > most) most = value;
  }
  headers[header] = least;
  return 32 - clz32(most - least);
}

function squeeze(
  open: Int32Array,
  at: number,
  step: number,
  count: number,
  header: number,
  page: Int32Array,
): void {
  const least = (page[header] = headers[header]);
  const place = (page[header + 1] = headers[header + 1]);
  const bits = place & ((1 << BITS_SHIFT) - 1);
  if (bits === 0) return;
  let next = place >> BITS_SHIFT;
  let word = 0;
  let used = 0;
  for (let index = at, end = at + count * step; index < end; index += step) {
    const distance = (open[index] - least) | 0;
    word |= distance << used;
    used += bits;
    if (used < 32) continue;
    page[next++] = word;
    used -= 32;
    word = used === 0 ? 0 : (distance >>> (bits - used)) | 0;
  }
  if (used > 0) page[next] = word;
}
