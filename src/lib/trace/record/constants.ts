import {
  Code,
  type Constant,
  FIRST_CONSTANTS,
  FIRST_KEYS,
  namedKey,
  Tag,
} from '#lib/trace/format.ts';
import { primitiveText } from '#lib/trace/text.ts';
import type { Log } from './log.ts';
import { append, list, original, SafeMap, toJson } from './originals.ts';

const LONG_TEXT = 1000;
const LONGEST_TEXT = 10_000;
/** Reading a string that was built piece by piece costs its whole length, so there is a budget. */
const LONG_TEXT_BUDGET = 2 ** 28;
/** A larger table would save a little memory, and miss the processor's cache at every look-up. */
const MOST_INTERNED = 2 ** 13;
const BYTES_AN_ENTRY = 48;

const slice = original<string>(String.prototype, 'slice');
const float = new Float64Array(1);
const halves = new Int32Array(float.buffer);

/** A primitive as it is shown. Of a very long string, that is its start and its length. */
export function boundedText(value: unknown): string {
  if (typeof value !== 'string' || value.length <= LONGEST_TEXT) return primitiveText(value);
  return `${toJson(`${slice(value, 0, LONG_TEXT)}…`)} (${value.length} characters)`;
}

/** Turns primitives and property keys into integers. */
export class Constants {
  readonly table = list<Constant>(FIRST_CONSTANTS);
  readonly keys = list<string>(FIRST_KEYS);
  #codes = new SafeMap<unknown, number>();
  readonly #keyCodes = new SafeMap<string | symbol, number>();
  readonly #privateCodes = new SafeMap<string, number>();
  #longTextRead = 0;

  constructor(private readonly log: Log) {}

  /** For any primitive but a small integer. */
  encode(value: unknown): number {
    if (value === undefined) return Code.undefined;
    if (value === null) return Code.null;
    if (typeof value === 'boolean') return value ? Code.true : Code.false;
    if (typeof value === 'number') return this.#float(value);
    if (typeof value === 'string' && value.length > LONG_TEXT) return this.#longText(value);
    return this.#codes.get(value) ?? this.#intern(value as string | bigint | symbol);
  }

  #float(value: number): number {
    float[0] = value;
    const { floats } = this.log.tables;
    floats.push(halves[0], halves[1]);
    return ((floats.length - 1) << 2) | Tag.float;
  }

  #intern(value: string | bigint | symbol): number {
    const code =
      typeof value === 'symbol'
        ? this.#add({ text: String(value) }, 0)
        : this.#add(value, typeof value === 'string' ? value.length : value.toString(16).length);
    if (this.#codes.size === MOST_INTERNED) this.#codes = new SafeMap();
    this.#codes.set(value, code);
    return code;
  }

  #longText(text: string): number {
    const size = `(${text.length} characters)`;
    this.#longTextRead += text.length;
    if (this.#longTextRead > LONG_TEXT_BUDGET) return this.#add({ text: `"…" ${size}` }, 0);
    if (text.length <= LONGEST_TEXT) return this.#add(text, text.length);
    return this.#add({ text: boundedText(text) }, LONG_TEXT);
  }

  #add(constant: Constant, characters: number): number {
    this.log.otherBytes += BYTES_AN_ENTRY + 2 * characters;
    return (append(this.table, constant) << 2) | Tag.constant;
  }

  key(name: string | symbol): number {
    const known = this.#keyCodes.get(name);
    if (known !== undefined) return known;
    const label = typeof name === 'symbol' ? `[${String(name)}]` : name;
    return this.#addKey(this.#keyCodes, name, label);
  }

  /** A token is the field's name, a space, and its class's name. */
  privateKey(token: string): number {
    return (
      this.#privateCodes.get(token) ?? this.#addKey(this.#privateCodes, token, token.split(' ')[0])
    );
  }

  #addKey<Name>(codes: Map<Name, number>, name: Name, label: string): number {
    const code = namedKey(append(this.keys, label));
    this.log.otherBytes += BYTES_AN_ENTRY + 2 * label.length;
    codes.set(name, code);
    return code;
  }
}
