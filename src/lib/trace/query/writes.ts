import { Code, NONE, Step, type Tables, Tag, Write } from '#lib/trace/format.ts';
import type { Packed } from '#lib/trace/packed.ts';
import type { Ref } from './values.ts';

/**
 * The log of writes. A write is known by its number. A time is a count of writes: at time t,
 * writes 0 to t - 1 have happened. Several can happen between one step and the next.
 */
export class Writes {
  constructor(private readonly tables: Tables<Packed>) {}

  get length(): number {
    return this.tables.writes.length;
  }

  timeOf(step: number): number {
    const { steps } = this.tables;
    return step < steps.length ? steps.get(step, Step.writes) : this.length;
  }

  /** The first step at which a write can be seen. It is `steps` for one made after the last. */
  stepShowing(write: number): number {
    return this.tables.steps.countUpTo(write, Step.writes);
  }

  /** The step whose statement made a write, even if it first called something. */
  stepResponsible(write: number): number {
    const step = this.tables.writes.get(write, Write.step);
    return step === NONE ? Math.max(this.stepShowing(write) - 1, 0) : step;
  }

  ownerOf(write: number): number {
    return this.tables.writes.get(write, Write.owner);
  }

  keyOf(write: number): number {
    return this.tables.writes.get(write, Write.key);
  }

  codeOf(write: number): number {
    return write === NONE ? Code.absent : this.tables.writes.get(write, Write.value);
  }

  /** A cell's last write before a time, or NONE. */
  before(owner: number, key: number, time: number): number {
    const index = this.#seek(owner, key, time);
    return index > this.#startOf(owner) ? this.#ifOfKey(index - 1, key) : NONE;
  }

  /** A cell's first write from a time on, or NONE. */
  from(owner: number, key: number, time: number): number {
    const index = this.#seek(owner, key, time);
    return index < this.#startOf(owner + 1) ? this.#ifOfKey(index, key) : NONE;
  }

  /** The first write to each key of an owner in `[firstKey, endKey)`, in order of key. */
  *firstWrites(owner: number, firstKey: number, endKey = Infinity): Generator<number> {
    const end = this.#startOf(owner + 1);
    for (let index = this.#seek(owner, firstKey, 0); index < end;) {
      const write = this.tables.byCell.get(index);
      const key = this.keyOf(write);
      if (key >= endKey) return;
      yield write;
      const isWrittenOnce = this.#ifOfKey(++index, key) === NONE;
      if (!isWrittenOnce) index = Math.max(index, this.#seek(owner, key + 1, 0));
    }
  }

  /** Every write that stored a reference to this object, in order. It reads the whole log. */
  storing(ref: Ref): number[] {
    const code = (ref.id << 2) | Tag.object;
    const { writes } = this.tables;
    const found: number[] = [];
    for (let write = 0; write < writes.length; write++) {
      if (writes.get(write, Write.value) === code) found.push(write);
    }
    return found;
  }

  #ifOfKey(index: number, key: number): number {
    const write = this.tables.byCell.get(index);
    return this.keyOf(write) === key ? write : NONE;
  }

  #startOf(owner: number): number {
    const { owners, objects, byCell } = this.tables;
    return Math.min(Math.max(owners.get(objects.length + owner), 0), byCell.length);
  }

  /** Every pane's time goes here, so the search is spelt out. */
  #seek(owner: number, key: number, time: number): number {
    const { byCell, writes } = this.tables;
    let low = this.#startOf(owner);
    let high = this.#startOf(owner + 1);
    while (low < high) {
      const middle = (low + high) >>> 1;
      const write = byCell.get(middle);
      if ((writes.get(write, Write.key) - key || write - time) >= 0) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
