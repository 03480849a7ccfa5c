import {
  type Box,
  type Heap,
  objectKey,
  type Part,
  plainBox,
  type Slot,
} from '#lib/diagrams/objects/model.ts';
import { briefText, type Face } from '#lib/diagrams/values.ts';
import type { Cell, Field } from '#lib/trace/query/heap.ts';
import { ABSENT, isCallable, Ref, type Value, valueText } from '#lib/trace/query/values.ts';
import { isSameCell } from './paths.ts';
import { CannotAsk, type Subject } from './question.ts';
import { type Sight, sightOf } from './sight.ts';
import { codeOfScope } from './source-text.ts';
import type { Stretch } from './stretch.ts';

const MOST_OBJECTS = 12;
/** With more than this many, variables that the line does not name are left out. */
const FEW_OBJECTS = 5;
const MOST_ROWS = 13;
/** A longer list of faces is drawn as chips, with no indexes. */
const FEW_FACES = 6;
const MOST_CHIPS = 56;
/** An object with so few fields shows those that hold plain values, even if no code names them. */
const FEW_FIELDS = 4;
const LONGEST_TEXT = 44;
const KEEPS_SECRETS = /Iterator|Generator|Promise|^Weak/;

/** What an answer changes: a cell, or else a row that is added to the running frame. */
export interface Spot {
  readonly label: string;
  readonly cell: Cell | null;
}

/** What an answer puts there. */
export type Filling = Pick<Slot, 'text' | 'target'>;

export interface Viewing {
  readonly spot?: Spot;
  /** Gives a box to each object that has a face, so that an arrow can reach it. */
  readonly boxesFaces?: boolean;
}

/** The variables and objects that a question needs, and no others. Nothing in it is folded away. */
export class Memory {
  /** Those that have a box when the question is asked. */
  readonly objects: readonly Ref[];
  readonly #time: number;

  constructor(
    private readonly subject: Subject,
    step: number,
    private readonly sight: Sight,
    private viewing: Viewing = {},
  ) {
    this.#time = subject.recording.timeOf(step);
    // Only arrows can tell two objects with one face apart.
    if (this.#hasTwinFaces()) this.viewing = { ...viewing, boxesFaces: true };
    this.objects = [...this.#reached(this.#time).keys()];
    if (this.objects.length > MOST_OBJECTS) this.#refuse(`${this.objects.length} objects`);
    for (const object of this.objects) this.#checkFits(object);
    const slots = this.#holders(this.#time).flatMap(([, fields]) => fields);
    for (const { value } of slots) this.#checkText(value);
  }

  /** With all that the running function names, if that is little, and else what its line does. */
  static around(subject: Subject, step: number, stretch: Stretch, viewing: Viewing = {}): Memory {
    const { recording } = subject;
    const also = viewing.spot?.label ?? '';
    const viewOf = (code: string): Memory =>
      new Memory(subject, step, sightOf(recording, step, stretch, code), viewing);
    const narrow = viewOf(also);
    try {
      const { scope } = recording.stack.frameAt(step);
      const wide = viewOf(`${also} ${codeOfScope(recording.program, scope)}`);
      return wide.objects.length <= Math.max(FEW_OBJECTS, narrow.objects.length) ? wide : narrow;
    } catch (error) {
      if (error instanceof CannotAsk) return narrow;
      throw error;
    }
  }

  /** As it stands, with the spot lit. */
  before(): Heap {
    return this.#fill(this.#draw(this.#time), null);
  }

  /** As it stands, but for what an answer puts in the spot. */
  with(filling: Filling, added?: Box): Heap {
    const heap = this.#fill(this.#draw(this.#time), filling);
    const extra = added ? [{ box: added, parent: heap.frames[0].key }] : [];
    return { ...heap, objects: [...heap.objects, ...extra] };
  }

  /** As it really is at a later time, when the spot holds `value`. */
  after(time: number, value: Value, text = this.textOf(value, time)): Heap {
    const heap = this.#draw(time, this.viewing.spot?.cell ? [value] : []);
    const isDrawn = value instanceof Ref && heap.objects.some(({ box }) => box.id === value.id);
    return this.#fill(heap, { text, target: isDrawn ? value.id : null });
  }

  textOf(value: Value, time = this.#time): string {
    const face = this.#faceOf(value, time);
    return face && this.viewing.boxesFaces ? valueText(value) : briefText(value, face);
  }

  /** A face stands for an object only if the code reads nothing else of it. */
  #faceOf(value: Value, time: number): Face | null {
    const { recording, kit } = this.subject;
    const face = kit.faceOf?.(recording, value, time);
    if (!face) return null;
    const isBeyondFace = ({ name, cell }: Field): boolean =>
      (this.sight.words.has(name) && !kit.faceFields?.includes(name.replace('#', ''))) ||
      isSameCell(cell, this.viewing.spot?.cell ?? null);
    return recording.heap.fields(value as Ref, time).some(isBeyondFace) ? null : face;
  }

  #hasTwinFaces(): boolean {
    const time = this.#time;
    const held = [...this.#reached(time).keys()].flatMap((object) => [
      object,
      ...this.#contents(object, time).map(({ value }) => value),
    ]);
    const faces = [...new Set(held)].flatMap((value) => this.#faceOf(value, time)?.text ?? []);
    return new Set(faces).size < faces.length;
  }

  #holders(time: number): [string, Field[]][] {
    const { recording } = this.subject;
    const isWorthARow = ({ value }: Field, holder: string): boolean =>
      !isCallable(value) || !holder.startsWith('(top') || this.#hasBox(value, time, true);
    return [...this.sight.holders].map(([holder, variables]) => [
      holder,
      variables
        .map((one) => ({ ...one, value: recording.valueAt(one.cell, time) }))
        .map((one) => (one.value === ABSENT ? { ...one, value: undefined } : one))
        .filter((one) => isWorthARow(one, holder)),
    ]);
  }

  #hasBox(value: Value, time: number, isInVariable: boolean): value is Ref {
    if (!(value instanceof Ref)) return false;
    if (isCallable(value)) return this.#contents(value, time).length > 0;
    return isInVariable || !!this.viewing.boxesFaces || !this.#faceOf(value, time);
  }

  #contents(object: Ref, time: number): Field[] {
    const { heap } = this.subject.recording;
    const { kind, name: className } = object.type;
    const all = heap.fields(object, time);
    const isPlain = (value: Value): boolean =>
      !(value instanceof Ref) || (!this.viewing.boxesFaces && !!this.#faceOf(value, time));
    const isWanted = ({ name, value }: Field): boolean =>
      this.sight.words.has(name) ||
      (kind === 'object' &&
        (className === 'Object' || (all.length <= FEW_FIELDS && isPlain(value))));
    if (kind === 'object' || kind === 'opaque') return all.filter(isWanted);
    if (isCallable(object)) return all.filter((one) => isWanted(one) && !isCallable(one.value));
    const items = heap.entries(object, time, 0, MOST_CHIPS).flatMap(({ key, value, cell }) => {
      if (kind !== 'map') return [{ name: kind === 'set' ? '•' : `[${key}]`, value, cell }];
      if (isPlain(key)) return [{ name: this.textOf(key, time), value, cell }];
      return [
        { name: 'key', value: key, cell },
        { name: '↳ value', value, cell },
      ];
    });
    return [...items, ...all.filter(isWanted)];
  }

  /** Each object that gets a box, with the key of the box that reaches it first. */
  #reached(time: number, also: readonly Value[] = []): Map<Ref, string> {
    // Boxes keep their places after the step, even those that it lets go of.
    const found = time === this.#time ? new Map<Ref, string>() : this.#reached(this.#time);
    const visited = new Set<Ref>();
    const visit = (value: Value, parent: string, isInVariable: boolean): void => {
      if (!this.#hasBox(value, time, isInVariable) || visited.has(value)) return;
      if (visited.add(value).size > 2 * MOST_OBJECTS) return;
      if (!found.has(value)) found.set(value, parent);
      for (const one of this.#contents(value, time)) visit(one.value, objectKey(value.id), false);
    };
    const holders = this.#holders(time);
    for (const [holder, variables] of holders) {
      for (const { value } of variables) visit(value, holder, true);
    }
    for (const value of also) visit(value, holders[0][0], false);
    return found;
  }

  #asChips(object: Ref, time: number): boolean {
    const { cell } = this.viewing.spot ?? {};
    if (this.viewing.boxesFaces || (cell && 'array' in cell && cell.array === object)) return false;
    const items = object.type.kind === 'array' ? this.#contents(object, time) : [];
    return items.length > FEW_FACES && items.every(({ value }) => this.#faceOf(value, time));
  }

  #checkFits(object: Ref): void {
    const { kind, name } = object.type;
    if (kind === 'opaque' || KEEPS_SECRETS.test(name)) {
      throw new CannotAsk(
        `What ${valueText(object)} holds cannot be drawn. Ask about another line.`,
      );
    }
    const contents = this.#contents(object, this.#time);
    const size = Math.max(this.subject.recording.heap.size(object, this.#time), contents.length);
    const most = this.#asChips(object, this.#time) ? MOST_CHIPS : MOST_ROWS;
    if (size > most) this.#refuse(`${size} items of ${valueText(object)}`);
    for (const { value } of contents) this.#checkText(value);
  }

  #checkText(value: Value): void {
    if (valueText(value).length > LONGEST_TEXT && !(value instanceof Ref)) {
      this.#refuse(`a text of over ${LONGEST_TEXT} characters`);
    }
  }

  #refuse(what: string): never {
    throw new CannotAsk(
      `The learner would have to look through ${what}. Ask at a moment, or in a program, with less in memory.`,
    );
  }

  #draw(time: number, also: readonly Value[] = []): Heap {
    const { recording, kit } = this.subject;
    const reached = this.#reached(time, also);
    const slotOf = ({ name: label, value, cell }: Field): Slot => ({
      ...{ label, path: label, cell, name: valueText(value), text: this.textOf(value, time) },
      target: value instanceof Ref && reached.has(value) ? value.id : null,
      face: this.#faceOf(value, time),
      changed: !Object.is(recording.valueAt(cell, this.#time), recording.valueAt(cell, time)),
      chosen: false,
    });
    const rowsOf = (fields: readonly Field[]): Part[] =>
      fields.map((field) => ({ kind: 'row', slot: slotOf(field) }));
    const boxOf = (object: Ref): Box => {
      const { kind } = object.type;
      const contents = this.#contents(object, time);
      const summary = recording.heap.summary(object, time);
      const count = { array: 'length', map: 'size', set: 'size' }[kind as string];
      const note = summary ?? (count ? `${count} ${recording.heap.size(object, time)}` : '');
      const parts: Part[] = this.#asChips(object, time)
        ? [{ kind: 'chips', items: contents.map(slotOf) }]
        : rowsOf(contents);
      const box = plainBox(objectKey(object.id), object.id, valueText(object), parts);
      return { ...box, note, face: kit.faceOf?.(recording, object, time) ?? null };
    };
    return {
      frames: this.#holders(time)
        .filter(([, variables], index) => index === 0 || variables.length > 0)
        .map(([holder, variables]) => plainBox(holder, null, holder, rowsOf(variables))),
      objects: [...reached].map(([object, parent]) => ({ box: boxOf(object), parent })),
      receiver: null,
    };
  }

  /** A spot that is not there yet gets a row: in its object if it has one, or else in the frame. */
  #fill(heap: Heap, filling: Filling | null): Heap {
    const { spot } = this.viewing;
    if (!spot) return heap;
    const { cell } = spot;
    const isSpot = (part: Part): boolean =>
      part.kind === 'row' && part.slot.label !== 'key' && isSameCell(part.slot.cell, cell);
    const boxes = [...heap.frames, ...heap.objects.map(({ box }) => box)];
    const owner = cell && ('array' in cell ? cell.array.id : cell.owner < 0 ? ~cell.owner : null);
    const home =
      boxes.find(({ parts }) => parts.some(isSpot)) ??
      boxes.find(({ id }) => id !== null && id === owner) ??
      boxes[0];
    const fill = (slot: Slot): Part => ({
      kind: 'row',
      slot: filling
        ? { ...slot, ...filling, name: filling.text, face: null, changed: true }
        : { ...slot, chosen: true },
    });
    const label = home.id === null ? spot.label : this.#nameInObject(cell!);
    const blank = { label, path: label, text: '?', name: 'not set yet', target: null, face: null };
    const parts = home.parts.some(isSpot)
      ? home.parts.map((part) => (isSpot(part) && 'slot' in part ? fill(part.slot) : part))
      : [...home.parts, fill({ ...blank, changed: false, chosen: false, cell })];
    const filled = (box: Box): Box => (box === home ? { ...box, parts } : box);
    return {
      ...heap,
      frames: heap.frames.map(filled),
      objects: heap.objects.map(({ box, parent }) => ({ box: filled(box), parent })),
    };
  }

  #nameInObject(cell: Cell): string {
    return 'array' in cell ? `[${cell.index}]` : this.subject.recording.heap.keyName(cell.key);
  }
}
