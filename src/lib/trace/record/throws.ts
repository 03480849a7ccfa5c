import { NONE, type ProgramError } from '#lib/trace/format.ts';
import { MARK, type Program } from '#lib/trace/program.ts';
import { NO_ERROR, primitiveText } from '#lib/trace/text.ts';
import { proxyTargets } from './identity.ts';
import type { Objects } from './objects.ts';
import {
  defineProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  isObject,
  isSame,
  list,
  ownValue,
  SafeWeakMap,
} from './originals.ts';
import { giveStack } from './stacks.ts';

export interface Throw {
  readonly value: unknown;
  readonly site: number;
  readonly step: number;
}

/** A rejection is found to be unhandled some time after its throw, so the latest few are kept. */
const KEPT = 256;
const AFTER_A_HOOK = String.raw`\(\.\.\.\)(\.value)?| is not a function or its return value`;
const OUR_CODE = new RegExp(String.raw`${MARK}\.\w+(${AFTER_A_HOOK})|${MARK}\w+`, 'g');
/** WebKit ends a message with a whole stretch of the code that ran. */
const QUOTED_CODE = / \((evaluating|near|In) '[^]*\)$/;
/** It may start with one too, as in `cards.map(…).last is not a function.` */
const SUBJECT = /^[^]*?(?=(\.#?\w+)? is not [\w ]+\.?$)/;
const UNNAMED = '(intermediate value)';

/** Notes each throw once, at the step that made it, however many frames it passes. */
export class Throws {
  readonly #recent = list<Throw>();
  readonly #origins = new SafeWeakMap<object, Throw>();
  #count = 0;
  #flying: Throw | null = null;

  /** `messages` are those of an earlier run's throws, which this run's must repeat. */
  constructor(
    private readonly objects: Objects,
    private readonly messages: readonly (string | null)[] = [],
  ) {}

  note(value: unknown): void {
    const { log } = this.objects;
    if (log.ended || (this.#flying && isSame(this.#flying.value, value))) return;
    hideOurCode(value, log.looking ? null : this.messages[log.tables.throws.length]);
    if (log.looking) return;
    if (isObject(value)) this.noteOrigin(value);
    const code = log.quiet ? NONE : this.objects.encode(value);
    this.#flying = { value, site: log.site, step: log.current };
    this.#recent[this.#count++ % KEPT] = this.#flying;
    if (!log.quiet && log.current !== NONE) log.tables.throws.push(log.current, log.steps, code);
  }

  /** An error can reject a promise, or be printed, without ever being thrown. */
  noteOrigin(error: object): void {
    const { site, current: step } = this.objects.log;
    if (site === NONE || this.#origins.has(error)) return;
    this.#origins.set(error, { value: error, site, step });
    giveStack(error);
  }

  /** Where an error was made, or else first thrown. */
  originOf(error: unknown): Throw | undefined {
    return isObject(error) ? this.#origins.get(error) : undefined;
  }

  caught(): void {
    if (!this.objects.log.looking) this.#flying = null;
  }

  /** Where a value was last thrown, if it ever was. */
  find(value: unknown): Throw | undefined {
    for (let n = this.#count - 1; n >= 0 && n >= this.#count - KEPT; n--) {
      if (isSame(this.#recent[n % KEPT].value, value)) return this.#recent[n % KEPT];
    }
    return undefined;
  }
}

/** The engine quotes code in messages such as "x is not a function". */
function hideOurCode(error: unknown, known: string | null | undefined): void {
  if (!isObject(error) || proxyTargets.has(error)) return;
  const message = ownValue(error, 'message');
  if (typeof message !== 'string' || !message.includes(MARK)) return;
  const tidied = message.replace(QUOTED_CODE, '').replace(OUR_CODE, UNNAMED);
  const value = known ?? (tidied.includes(MARK) ? tidied.replace(SUBJECT, UNNAMED) : tidied);
  defineProperty(error, 'message', { value });
}

/** May run the program's getters, so call it while looking. */
export function describeThrown(value: unknown): Pick<ProgramError, 'name' | 'message'> {
  const name = NO_ERROR;
  if (!isObject(value)) return { name, message: primitiveText(value) };
  try {
    const error = value as Partial<Error>;
    if (typeof error.message !== 'string') return { name, message: JSON.stringify(value) ?? '' };
    return { name: nameOf(error) ?? name, message: error.message };
  } catch {
    return { name, message: 'an object' };
  }
}

/** A subclass that sets no `name` inherits its parent's, which is not the one that was written. */
function nameOf(error: Partial<Error>): string | undefined {
  const isNamed = (owner: object | null): boolean =>
    !!owner && !!getOwnPropertyDescriptor(owner, 'name');
  const isOwn = isNamed(error) || isNamed(getPrototypeOf(error));
  const name = (!isOwn && error.constructor?.name) || error.name;
  return name === undefined ? undefined : String(name);
}

export function placeOf(program: Program, site: number): Pick<ProgramError, 'file' | 'line'> {
  if (site === NONE) return { file: null, line: null };
  const { file, line } = program.sites[site];
  return { file: program.files[file].path, line };
}
