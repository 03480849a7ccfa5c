import { shorten } from '#lib/diagrams/text.ts';
import { briefText, type FaceOf } from '#lib/diagrams/values.ts';
import type { Cell, Field } from '#lib/trace/query/heap.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { hasStatics } from '#lib/trace/query/statics.ts';
import { isCallable, Ref, valueText, type Value } from '#lib/trace/query/values.ts';
import { closureOf, type Closure } from './closures.ts';
import { closureId, type Slot, type Unfolded } from './model.ts';

export interface View {
  readonly recording: Recording;
  readonly step: number;
  /** The step that changes are marked from. By default, the one before. */
  readonly since?: number;
  readonly unfolded: Unfolded;
  readonly faceOf: FaceOf;
  readonly litCell?: Cell | null;
  /** Whether an object is drawn as part of a shape, and so needs no box. */
  readonly isShaped?: (id: number) => boolean;
}

const LONGEST_LABEL = 18;
const LONGEST_TEXT = 18;
const ROOMY_ROW = 22;

/** Reads the cells of one step into slots, and remembers the closures that it meets. */
export class Moment {
  readonly recording: Recording;
  readonly time: number;
  readonly timeBefore: number;
  readonly closures = new Map<number, Closure>();
  /** Scope instances whose variables a frame shows, and which so need no box of their own. */
  readonly inFrames = new Set<number>();
  readonly #closuresByFunction = new Map<Ref, Closure | null>();

  constructor(readonly view: View) {
    this.recording = view.recording;
    this.time = this.recording.timeOf(view.step);
    this.timeBefore = this.recording.timeOf(view.since ?? Math.max(view.step - 1, 0));
  }

  slot(
    field: Field,
    changed = this.recording.changed(field.cell, this.view.step, this.view.since),
  ): Slot {
    const { name: path, value, cell } = field;
    const face = this.view.faceOf(value, this.time);
    const target = this.#targetOf(field);
    const text = shorten(briefText(value, face), LONGEST_TEXT);
    const name = shorten(valueText(value), 200);
    const chosen = this.isChosen(cell);
    return relabel({ label: path, text, path, name, target, face, changed, chosen, cell }, path);
  }

  /** An array's slot may be named by its index or by its key, so both are turned into keys. */
  isChosen(cell: Cell): boolean {
    const { litCell } = this.view;
    if (!litCell) return false;
    const [one, other] = [cell, litCell].map((at) =>
      this.recording.heap.keysDeciding(at, this.time),
    );
    return one.owner === other.owner && one.keys.at(-1) === other.keys.at(-1);
  }

  /** The id of the box for a closure, if it needs one. */
  keep(closure: Closure | null): number | null {
    const scopes = closure?.filter(({ instance }) => !this.inFrames.has(instance)) ?? [];
    if (scopes.length === 0) return null;
    const id = closureId(scopes[0].instance);
    this.closures.set(id, scopes);
    return id;
  }

  #targetOf(field: Field): number | null {
    const { value } = field;
    if (!isCallable(value)) return isDrawable(value) ? value.id : null;
    return hasStatics(this.recording, value, this.time)
      ? (value as Ref).id
      : this.#closureIn(field);
  }

  #closureIn({ value, cell }: Field): number | null {
    const callable = value as Ref;
    const closure =
      this.#closuresByFunction.get(callable) ??
      closureOf(this.recording, callable, cell, this.time);
    this.#closuresByFunction.set(callable, closure);
    return this.keep(closure);
  }
}

/** In a crowded row, a reference keeps only its number: the arrow says the rest. */
export function relabel(slot: Slot, path: string): Slot {
  const label = shorten(path, LONGEST_LABEL);
  const isCrowded = slot.target !== null && label.length + slot.text.length >= ROOMY_ROW;
  const text = (isCrowded && !slot.face && /#\d+$/.exec(slot.name)?.[0]) || slot.text;
  return { ...slot, path, label, text };
}

/** Functions, classes and a library's own objects are named where they are held. See also `hasStatics`. */
export function isDrawable(value: Value): value is Ref {
  return value instanceof Ref && !isCallable(value) && value.type.kind !== 'opaque';
}
