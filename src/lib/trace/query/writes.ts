import { Code, type Columns, NONE, Tag } from '#lib/trace/format.ts';
import { countUpTo, firstPassing } from './search.ts';
import type { Ref } from './values.ts';

/**
 * The log of writes. A write is known by its number. A time is a count of writes: at time t,
 * writes 0 to t - 1 have happened. Several can happen between one step and the next.
 */
export class Writes {
  constructor(private readonly columns: Columns) {}

  get length(): number {
    return this.columns.writeOwner.length;
  }

  timeOf(step: number): number {
    return this.columns.stepWrites[step];
  }

  /** The first step at which a write can be seen. It is `steps` for one made after the last. */
  stepShowing(write: number): number {
    return countUpTo(this.columns.stepWrites, write);
  }

  /** The step whose statement made a write, even if it first called something. */
  stepResponsible(write: number): number {
    const late = this.columns.lateWrites;
    const pair = 2 * firstPassing(0, late.length >> 1, (index) => late[2 * index] >= write);
    return late[pair] === write ? late[pair + 1] : Math.max(this.stepShowing(write) - 1, 0);
  }

  ownerOf(write: number): number {
    return this.columns.writeOwner[write];
  }

  keyOf(write: number): number {
    return this.columns.writeKey[write];
  }

  codeOf(write: number): number {
    return write === NONE ? Code.absent : this.columns.writeValue[write];
  }

  /** A cell's last write before a time, or NONE. */
  before(owner: number, key: number, time: number): number {
    return this.#ifOfCell(this.#seek(owner, key, time) - 1, owner, key);
  }

  /** A cell's first write from a time on, or NONE. */
  from(owner: number, key: number, time: number): number {
    return this.#ifOfCell(this.#seek(owner, key, time), owner, key);
  }

  /** The first write to each key of an owner in `[firstKey, endKey)`, in order of key. */
  *firstWrites(owner: number, firstKey = 0, endKey = Infinity): Generator<number> {
    const { byCell, writeOwner, writeKey } = this.columns;
    let index = this.#seek(owner, firstKey, 0);
    while (index < byCell.length && writeOwner[byCell[index]] === owner) {
      const key = writeKey[byCell[index]];
      if (key >= endKey) return;
      yield byCell[index];
      const isWrittenOnce = writeKey[byCell[index + 1]] !== key;
      index = isWrittenOnce ? index + 1 : this.#seek(owner, key + 1, 0);
    }
  }

  /** Every write that stored a reference to this object, in order. It reads the whole log. */
  storing(ref: Ref): number[] {
    const { writeValue } = this.columns;
    const code = (ref.id << 2) | Tag.object;
    const found: number[] = [];
    for (let at = writeValue.indexOf(code); at !== -1; at = writeValue.indexOf(code, at + 1)) {
      found.push(at);
    }
    return found;
  }

  #ifOfCell(index: number, owner: number, key: number): number {
    const { byCell, writeOwner, writeKey } = this.columns;
    if (index < 0 || index >= byCell.length) return NONE;
    const write = byCell[index];
    return writeOwner[write] === owner && writeKey[write] === key ? write : NONE;
  }

  /** Every pane's time goes here, so the search is spelt out. */
  #seek(owner: number, key: number, time: number): number {
    const { byCell, writeOwner, writeKey } = this.columns;
    let low = 0;
    let high = byCell.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const write = byCell[middle];
      const order = writeOwner[write] - owner || writeKey[write] - key || write - time;
      if (order >= 0) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
