import {
  Code,
  type Constant,
  type Described,
  type ObjectType,
  type Summary,
  type Tables,
  Tag,
} from '#lib/trace/format.ts';
import type { Packed } from '#lib/trace/packed.ts';
import { objectText, primitiveText } from '#lib/trace/text.ts';

/** An object of the recording. There is one Ref an object, so `===` tests identity. */
export class Ref {
  constructor(
    readonly id: number,
    readonly type: ObjectType,
    /** The 2 of `Pile #2`. Functions and classes have 0. */
    readonly number: number,
  ) {}
}

export type Value = Constant | number | Ref;

/** What a hole, a missing field or an undeclared variable holds. */
export const ABSENT: Described = { text: '<empty>' };

/** What a field with a getter or setter holds. */
export const ACCESSOR: Described = { text: '[Getter/Setter]' };

const UNKNOWN_TYPE: ObjectType = { kind: 'opaque', name: 'Object', ancestors: [] };

const float = new Float64Array(1);
const halves = new Int32Array(float.buffer);

export function valueText(value: Value): string {
  if (value instanceof Ref) return objectText(value.type, value.number);
  return typeof value === 'object' && value !== null ? value.text : primitiveText(value);
}

export function isCallable(value: Value): boolean {
  return value instanceof Ref && (value.type.kind === 'function' || value.type.kind === 'class');
}

/** Turns the integers of a recording back into values. */
export class Values {
  readonly #refs = new Map<number, Ref>();

  constructor(
    private readonly data: Summary,
    private readonly tables: Tables<Packed>,
  ) {}

  decode(code: number): Value {
    switch (code & 3) {
      case Tag.integer:
        return code >> 2;
      case Tag.object:
        return this.ref(code >>> 2);
      case Tag.float:
        halves[0] = this.tables.floats.get(code >>> 2, 0);
        halves[1] = this.tables.floats.get(code >>> 2, 1);
        return float[0];
      default:
        if (code === Code.absent) return ABSENT;
        return code === Code.accessor ? ACCESSOR : this.data.constants[code >>> 2];
    }
  }

  /** Objects have the ids below this. */
  get objectCount(): number {
    return this.tables.objects.length;
  }

  typeOf(id: number): ObjectType {
    return this.data.types[this.tables.objects.get(id, 0)] ?? UNKNOWN_TYPE;
  }

  ref(id: number): Ref {
    let ref = this.#refs.get(id);
    if (!ref) {
      ref = new Ref(id, this.typeOf(id), this.tables.objects.get(id, 1));
      this.#refs.set(id, ref);
    }
    return ref;
  }
}
