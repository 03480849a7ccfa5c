import { counted } from '#lib/text/phrases.ts';
import { faceOf } from '#lib/debugger/plugged.ts';
import { preview } from '#lib/debugger/views/value-text.ts';
import { elementPosition, Key, objectOwner } from '#lib/trace/format.ts';
import type { Cell } from '#lib/trace/query/heap.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { ABSENT, isCallable, Ref, type Value, valueText } from '#lib/trace/query/values.ts';
import type { Deed } from './deed.ts';
import type { Reading } from './reading.ts';
import { spoken, valueAt } from './value-words.ts';
import { code } from './code-in-sentences.ts';
import { existedAt, nameOf, targetOf } from './writes-of.ts';

export interface WriteDeed extends Deed {
  readonly cell?: Cell;
  /** What the place held before. */
  readonly was?: Value;
}

const MOST_CHANGES = 2;
const MOST_LOOKED_AT = 16;
const MOST_COMPARED = 100;
const LONGEST_PREVIEW = 48;

/** Tells the writes of the statement at `step`, as they stood at the step `end`. */
export class WriteTeller {
  readonly #recording: Recording;

  constructor(
    private readonly reading: Reading,
    private readonly step: number,
    private readonly end: number,
  ) {
    this.#recording = reading.recording;
  }

  /** `assigns` is that of a site. Only the last write to each place is told. */
  assigned(writes: readonly number[], assigns: string): WriteDeed[] {
    const targets = assigns.split(' ');
    const deeds = assigns ? writes.flatMap((write) => this.#assignment(write, targets) ?? []) : [];
    return [...new Map(deeds.map((deed) => [deed.place, deed])).values()];
  }

  /** Changes to the objects that were there before, named as the code at `viewpoint` names them. */
  changes(writes: readonly number[], viewpoint = this.step): WriteDeed[] {
    const { heap } = this.#recording;
    const time = this.#recording.timeOf(this.step);
    const latest = new Map<string, number>();
    for (const write of writes) {
      const object = heap.objectWritten(write);
      if (!object || object.number === 0) continue;
      const field = heap.keyName(this.#recording.writes.keyOf(write));
      if (field || object.type.kind !== 'object') latest.set(`${object.id} ${field}`, write);
    }
    const deeds = [...latest.values()].slice(-MOST_LOOKED_AT).flatMap((write) => {
      const object = heap.objectWritten(write)!;
      const isOld =
        nameOf(this.#recording, object, this.step) || existedAt(this.#recording, object, time);
      if (!isOld) return [];
      const name = nameOf(this.#recording, object, viewpoint);
      const field = heap.keyName(this.#recording.writes.keyOf(write));
      if (field) return this.#field(write, object, field, name);
      // A list that the line cannot name is some other code's own business.
      return name && this.#hasChanged(object) ? this.#collection(object, name) : [];
    });
    if (deeds.length <= MOST_CHANGES) return deeds;
    return [{ kind: 'write', note: 'several changes', clause: 'made several changes' }];
  }

  #assignment(write: number, targets: readonly string[]): WriteDeed | null {
    const { heap, writes } = this.#recording;
    const [object, key] = [heap.objectWritten(write), writes.keyOf(write)];
    if (!object) {
      const name = targetOf(this.#recording, write);
      return name && targets.includes(name) ? this.#set(write, name) : null;
    }
    const field = heap.keyName(key);
    if (!targets.includes(`.${field}`) && !targets.includes('[]')) return null;
    const name = nameOf(this.#recording, object, this.step);
    const isOld = name || existedAt(this.#recording, object, this.#recording.timeOf(this.step));
    if (field) return isOld || this.#isLast(write) ? this.#field(write, object, field, name) : null;
    if (!isOld || object.type.kind !== 'array' || key < 0) return null;
    const start = heap.valueAt({ owner: objectOwner(object.id), key: Key.start }, write);
    const index = elementPosition(key) - (typeof start === 'number' ? start : 0);
    const deed = this.#set(write, `${name ?? valueText(object)}[${index}]`);
    return { ...deed, cell: { array: object, index } };
  }

  /** An item that is swapped with itself is written, but moves nowhere. */
  #hasChanged(list: Ref): boolean {
    const { heap } = this.#recording;
    const [was, is] = [this.step, this.end].map((step) => this.#recording.timeOf(step));
    const size = heap.size(list, is);
    if (size !== heap.size(list, was) || size > MOST_COMPARED) return true;
    const before = heap.entries(list, was);
    return heap
      .entries(list, is)
      .some(({ key, value }, at) => key !== before[at]?.key || !Object.is(value, before[at].value));
  }

  #isLast(write: number): boolean {
    return write === this.#recording.timeOf(this.end) - 1;
  }

  /** The owner goes by its number, since the variable that named it may have moved on. */
  #field(write: number, object: Ref, field: string, name?: string): WriteDeed {
    const owner = name === 'this' ? name : valueAt(this.reading, object, this.end);
    return this.#set(write, `${object.number === 0 ? object.type.name : owner}.${field}`);
  }

  #set(write: number, place: string): WriteDeed {
    const { writes, values } = this.#recording;
    const value = values.decode(writes.codeOf(write));
    const cell = { owner: writes.ownerOf(write), key: writes.keyOf(write) };
    if (value === ABSENT) {
      return {
        kind: 'write',
        place,
        cell,
        note: `${place} deleted`,
        clause: `deleted ${code(place)}`,
      };
    }
    const text = isCallable(value) ? 'a function' : valueAt(this.reading, value, this.end);
    const object = value instanceof Ref ? value.id : undefined;
    const clause = object === undefined ? `set ${code(place)} to` : `made ${code(place)} refer to`;
    return {
      kind: 'write',
      place,
      cell,
      object,
      note: `${place} = ${text}`,
      clause: `${clause} ${spoken(text)}`,
      was: this.#recording.valueAt(cell, write),
    };
  }

  #collection(object: Ref, name: string): WriteDeed {
    const recording = this.#recording;
    const time = recording.timeOf(this.end);
    const [first] = recording.heap.entries(object, time, 0, 1);
    const parts = [first?.key, first?.value];
    const face = parts.map((part) => faceOf(recording, part, time)).find(Boolean);
    // A table may hide a face, and a text may name it.
    const mayTell = face || parts.some((part) => typeof part === 'string');
    const held = preview(recording, object, time);
    const isCounted =
      held.length > LONGEST_PREVIEW || (mayTell && this.reading.run.exhibit.setup?.table);
    const size = recording.heap.size(object, time);
    const text = isCounted ? counted(size, face?.noun ?? 'item') : held;
    const clause = `left ${code(name)} holding ${text === held ? code(text) : text}`;
    return { kind: 'write', place: name, object: object.id, note: `${name}: ${text}`, clause };
  }
}
