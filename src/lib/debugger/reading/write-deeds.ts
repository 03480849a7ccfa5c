import { preview } from '#lib/debugger/views/value-text.ts';
import { counted } from '#lib/cards/notation.ts';
import { cardOf } from '#lib/table/cards.ts';
import { remembered } from '#lib/table/remembered.ts';
import { elementPosition, Key, objectOwner } from '#lib/trace/format.ts';
import type { Program, Scope } from '#lib/trace/program.ts';
import type { Cell } from '#lib/trace/query/heap.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { ABSENT, isCallable, Ref, valueText } from '#lib/trace/query/values.ts';
import type { Deed } from './deed.ts';
import { type Reading, valueAt } from './reading.ts';
import { code } from './words.ts';

export interface WriteDeed extends Deed {
  readonly cell?: Cell;
}

/** A statement writes just after it starts or just before it ends. Its calls write in between. */
const REACH = 200;
const LONGEST_PREVIEW = 48;

/** For each scope that has instances, its variables' names by slot. */
const slotNames = remembered(({ scopes }: Program) => {
  const names = new Map<Scope, string[]>();
  for (const scope of scopes) {
    let holder = scope;
    while (!holder.instanced) holder = scopes[holder.parent];
    const slots = names.get(holder) ?? names.set(holder, []).get(holder)!;
    for (const { name, slot } of scope.variables) slots[slot] = name;
  }
  return names;
});

/** The writes at either end of a stretch of steps. */
export function writesBetween(recording: Recording, from: number, to: number): number[] {
  const [first, end] = [recording.timeOf(from), recording.timeOf(to)];
  const skipped = Math.max(end - first - 2 * REACH, 0);
  return Array.from(
    { length: end - first - skipped },
    (_, index) => first + index + (index < REACH ? 0 : skipped),
  );
}

function variableWritten({ program, stack, writes }: Recording, write: number): string | undefined {
  const owner = writes.ownerOf(write);
  if (owner < 0) return undefined;
  return slotNames(program).get(stack.scopeOf(owner))?.[writes.keyOf(write)];
}

/** The recorder writes all that an object holds when it first meets it. That is no change. */
function existedAt({ writes }: Recording, object: Ref, time: number): boolean {
  let tries = REACH;
  for (const write of writes.firstWrites(objectOwner(object.id), -Infinity)) {
    if (write < time) return true;
    if (--tries === 0) break;
  }
  return false;
}

/** What the code at a step calls an object: a variable, or a field of `this`. */
function nameOf(recording: Recording, object: Ref, step: number): string | undefined {
  const { stack, variables, heap } = recording;
  const [frame, time] = [stack.frameAt(step), recording.timeOf(step)];
  const receiver = variables.receiverOf(frame, time);
  const fields = receiver instanceof Ref ? heap.fields(receiver, time) : [];
  const named = variables.scopesOf(frame, time).flatMap((scope) => scope.variables);
  return [...named, ...fields].find(({ value }) => value === object)?.name;
}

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
    return [...latest.values()].slice(-4).flatMap((write) => {
      const object = heap.objectWritten(write)!;
      const isOld =
        nameOf(this.#recording, object, this.step) || existedAt(this.#recording, object, time);
      if (!isOld) return [];
      const name = nameOf(this.#recording, object, viewpoint);
      const field = heap.keyName(this.#recording.writes.keyOf(write));
      return field ? this.#field(write, object, field, name) : this.#collection(object, name);
    });
  }

  #assignment(write: number, targets: readonly string[]): WriteDeed | null {
    const { heap, writes } = this.#recording;
    const [object, key] = [heap.objectWritten(write), writes.keyOf(write)];
    if (!object) {
      const name = variableWritten(this.#recording, write);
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
    const shown = text.startsWith('a ') ? text : code(text);
    const clause = object === undefined ? `set ${code(place)} to` : `made ${code(place)} refer to`;
    return {
      kind: 'write',
      place,
      cell,
      object,
      note: `${place} = ${text}`,
      clause: `${clause} ${shown}`,
    };
  }

  #collection(object: Ref, name = valueText(object)): WriteDeed {
    const recording = this.#recording;
    const time = recording.timeOf(this.end);
    const [first] = recording.heap.entries(object, time, 0, 1);
    const parts = [first?.key, first?.value];
    const isCards = parts.some((part) => cardOf(recording, part, time));
    // Cards on a table may lie face down, and a text may name them.
    const mayTell = isCards || parts.some((part) => typeof part === 'string');
    const held = preview(recording, object, time);
    const isCounted =
      held.length > LONGEST_PREVIEW || (mayTell && this.reading.run.exhibit.setup?.table);
    const size = recording.heap.size(object, time);
    const text = isCounted ? counted(size, isCards ? 'card' : 'item') : held;
    const clause = `left ${code(name)} holding ${text === held ? code(text) : text}`;
    return { kind: 'write', place: name, object: object.id, note: `${name}: ${text}`, clause };
  }
}
