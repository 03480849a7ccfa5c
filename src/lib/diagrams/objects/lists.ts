import { briefText } from '#lib/diagrams/values.ts';
import { elementPosition, objectOwner } from '#lib/trace/format.ts';
import type { Entry, Field } from '#lib/trace/query/heap.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { ABSENT, valueText, type Ref, type Value } from '#lib/trace/query/values.ts';
import { CHIPS_A_LINE } from './measure.ts';
import { isFold, objectKey, type Fold, type Part, type Slot } from './model.ts';
import { isDrawable, type Moment } from './moment.ts';
import { choose } from './window.ts';

const ROOM = { fields: 20, rows: 10, longTexts: 2, chips: CHIPS_A_LINE, ring: 2 * CHIPS_A_LINE };
const PAGE = { rows: 20, chips: 7 * CHIPS_A_LINE };
const MOST_SEARCHED = 128;
const WRITES_SEARCHED = 16;
const VACANT: readonly Value[] = [ABSENT, undefined, null];
const VACANT_NAMES = VACANT.map(valueText);

interface List {
  readonly name: string;
  readonly total: number;
  readonly room: number;
  readonly asChips: boolean;
  /** Indexes to show even when the list is folded. */
  readonly wanted: readonly number[];
  read(from: number, count: number): Slot[];
}

export function fieldParts(moment: Moment, boxKey: string, fields: readonly Field[]): Part[] {
  return partsOf(moment, {
    name: `fields of ${boxKey}`,
    total: fields.length,
    room: ROOM.fields,
    asChips: false,
    wanted: [fields.findIndex(({ cell }) => moment.isChosen(cell)), fields.length - 1],
    read: (from, count) => fields.slice(from, from + count).map((field) => moment.slot(field)),
  });
}

/** The items of an array, Map or Set. */
export function itemParts(moment: Moment, object: Ref): Part[] {
  const { recording, time } = moment;
  const total = recording.heap.size(object, time);
  if (total === 0) return [{ kind: 'note', text: 'empty' }];
  const isArray = object.type.kind === 'array';
  const look = lookOf(moment, object);
  // The far end of a Map or Set can only be reached by walking it.
  const ends = isArray ? [0, total - 1, 1, total - 2, 2, total - 3] : [];
  return partsOf(moment, {
    name: objectKey(object.id),
    total,
    ...look,
    wanted: isArray
      ? [...chosenIndex(moment, object), ...justWritten(moment, object), ...ends]
      : [],
    read: (from, count) =>
      recording.heap
        .entries(object, time, from, count)
        .flatMap((entry, offset) => entrySlots(moment, object, entry, from + offset)),
  });
}

function partsOf(moment: Moment, { name: list, total, room, asChips, wanted, read }: List): Part[] {
  const draw = (items: (Slot | Fold)[]): Part[] =>
    asChips && items.every(fitsOnChip)
      ? [{ kind: 'chips', items }]
      : items.map((item) =>
          isFold(item) ? { kind: 'fold', fold: item } : { kind: 'row', slot: item },
        );
  const targetsIn = (from: number, count: number): number[] =>
    count > MOST_SEARCHED ? [] : read(from, count).flatMap(({ target }) => target ?? []);
  const opened = moment.view.unfolded.pages.get(list);
  if (opened === undefined || total <= room) {
    const runs = choose(total, room, wanted);
    return draw(
      runs.flatMap(({ from, count, shown }): (Slot | Fold)[] =>
        shown
          ? read(from, count)
          : [{ list, first: from, hidden: count, targets: () => targetsIn(from, count) }],
      ),
    );
  }
  const size = asChips ? PAGE.chips : PAGE.rows;
  const first = Math.max(0, Math.min(opened, total - size));
  return [{ kind: 'page', page: { list, first, size, total } }, ...draw(read(first, size))];
}

function fitsOnChip(item: Slot | Fold): boolean {
  return isFold(item) || item.face !== null || VACANT_NAMES.includes(item.name);
}

/** Judged from a few items. A ring buffer's first item may be some way in. */
function lookOf({ recording, time, view }: Moment, object: Ref): Pick<List, 'room' | 'asChips'> {
  const { heap } = recording;
  const first = heap.entries(object, time, 0, 1).at(0)?.value;
  const isLongText = typeof first === 'string' && first.length > 40;
  const asRows = { asChips: false, room: isLongText ? ROOM.longTexts : ROOM.rows };
  if (object.type.kind !== 'array') return asRows;
  const isHeld = (value: Value): boolean => !VACANT.includes(value);
  const sample = isHeld(first)
    ? [first]
    : heap.entries(object, time, 0, 64).map(({ value }) => value);
  if (!view.faceOf(sample.find(isHeld), time)) return asRows;
  const isFull = isHeld(first) && isHeld(heap.element(object, heap.size(object, time) - 1, time));
  return { asChips: true, room: isFull ? ROOM.chips : ROOM.ring };
}

function entrySlots(
  moment: Moment,
  object: Ref,
  { key, value, cell }: Entry,
  index: number,
): Slot[] {
  const { recording, time, timeBefore, view } = moment;
  if (object.type.kind === 'array') {
    // After `shift` every slot holds something else, but only what was written is news.
    const { owner, keys } = recording.heap.keysDeciding(cell, time);
    const changed = recording.writes.before(owner, keys.at(-1)!, time) >= timeBefore;
    return [moment.slot({ name: `[${index}]`, value, cell }, changed)];
  }
  if (object.type.kind === 'set')
    return [{ ...moment.slot({ name: 'member', value, cell }), label: '•' }];
  const face = view.faceOf(key, time);
  if (face || !isDrawable(key)) return [moment.slot({ name: briefText(key, face), value, cell })];
  const held = { ...moment.slot({ name: 'value', value, cell }), label: '↳ value' };
  const isNew = view.step > 0 && recording.valueAt(cell, timeBefore) === ABSENT;
  return [
    { ...moment.slot({ name: 'key', value: key, cell }, isNew), chosen: false, cell: null },
    held,
  ];
}

export function chosenIndex({ recording, time, view }: Moment, array: Ref): number[] {
  if (!view.litCell) return [];
  const { owner, keys } = recording.heap.keysDeciding(view.litCell, time);
  const key = keys.at(-1)!;
  if (owner !== objectOwner(array.id) || key < 0) return [];
  return [elementPosition(key) - firstPosition(recording, array, time)];
}

function firstPosition({ heap }: Recording, array: Ref, time: number): number {
  return elementPosition(heap.keysDeciding({ array, index: 0 }, time).keys.at(-1)!);
}

/** The indexes of an array that the step before wrote to last. */
export function justWritten({ recording, time, timeBefore }: Moment, array: Ref): number[] {
  const { writes } = recording;
  const zero = firstPosition(recording, array, time);
  const indexes: number[] = [];
  for (let write = Math.max(timeBefore, time - WRITES_SEARCHED); write < time; write++) {
    const key = writes.keyOf(write);
    if (writes.ownerOf(write) === objectOwner(array.id) && key >= 0)
      indexes.push(elementPosition(key) - zero);
  }
  return indexes.slice(-2);
}
