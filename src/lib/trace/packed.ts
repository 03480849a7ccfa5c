import { NONE } from './format.ts';
import { firstPassing } from './query/search.ts';

/**
 * A table of integers is kept in pages of 4,096 rows. In each block of 128 rows, a field is stored
 * as its distance from the block's least, in as few bits as will do. A page starts with two words
 * for each block and field: that least value, then where the bits start and how many a value has.
 */
export interface Pages {
  readonly length: number;
  readonly pages: readonly Int32Array[];
}

export const PAGE_SHIFT = 12;
export const PAGE_ROWS = 1 << PAGE_SHIFT;
export const BLOCK_SHIFT = 7;
export const BLOCK_ROWS = 1 << BLOCK_SHIFT;
export const BITS_SHIFT = 6;

/** One field of a row, from the page that holds it. */
export function unpack(page: Int32Array, width: number, row: number, field: number): number {
  const header = 2 * (((row & (PAGE_ROWS - 1)) >> BLOCK_SHIFT) * width + field);
  const bits = page[header + 1] & ((1 << BITS_SHIFT) - 1);
  if (bits === 0) return page[header];
  const offset = (row & (BLOCK_ROWS - 1)) * bits;
  const word = (page[header + 1] >> BITS_SHIFT) + (offset >> 5);
  const shift = offset & 31;
  let value = page[word] >>> shift;
  if (shift + bits > 32) value |= page[word + 1] << (32 - shift);
  return (page[header] + (value & (-1 >>> (32 - bits)))) | 0;
}

/** Reads a finished table. */
export class Packed {
  readonly length: number;
  readonly #pages: readonly Int32Array[];

  constructor(
    { length, pages }: Pages,
    private readonly width: number,
  ) {
    this.length = length;
    this.#pages = pages;
  }

  /** NONE, for a row that is not there. */
  get(row: number, field = 0): number {
    if (!(row >= 0 && row < this.length)) return NONE;
    return unpack(this.#pages[row >> PAGE_SHIFT], this.width, row, field);
  }

  /** How many rows have at most `value` in a field that rises. */
  countUpTo(value: number, field = 0): number {
    return firstPassing(0, this.length, (row) => this.get(row, field) > value);
  }

  get bytes(): number {
    return this.#pages.reduce((sum, page) => sum + page.byteLength, 0);
  }
}
