import { CALLER_SLOT, Code, Instance, NONE } from '#lib/trace/format.ts';
import type { Program } from '#lib/trace/program.ts';
import { idOf } from './identity.ts';
import type { Log } from './log.ts';
import type { Objects } from './objects.ts';
import { isObject, ownKeys, SafeMap } from './originals.ts';
import type { Outside } from './outside.ts';
import type { Packer } from './packer.ts';
import type { Throws } from './throws.ts';

type Write = (value: unknown, first: unknown, second: unknown) => void;

/** A target for destructuring that passes on whatever is assigned to it. */
class Sink {
  constructor(
    private readonly write: Write,
    private readonly first: unknown,
    private readonly second: unknown,
  ) {}

  set value(value: unknown) {
    this.write(value, this.first, this.second);
  }
}

/** Where a generator or async function is. It has no caller while it waits. */
interface Coroutine {
  caller: number;
  lastStep: number;
  waiting: boolean;
}

/**
 * What instrumented code calls. A hook that wraps an expression takes its value first and returns it.
 * Scopes and frames are rows of the `instances` table, or NONE while nothing is recorded.
 */
export class Hooks {
  /** By module instance: its imports, which watches cannot name directly. */
  readonly moduleNames = new SafeMap<number, Record<string, () => unknown>>();
  /** The instance of the entry file. */
  entry = NONE;
  declare outside: Outside;
  /** Wraps each `createMachine`. */
  declare machine: (made: unknown, place: string) => unknown;
  protected readonly log: Log;
  readonly #instances: Packer;
  readonly #given: Packer;
  readonly #coroutines = new SafeMap<number, Coroutine>();

  constructor(
    protected readonly program: Program,
    protected readonly objects: Objects,
    private readonly throws: Throws,
  ) {
    this.log = objects.log;
    this.#instances = objects.log.tables.instances;
    this.#given = objects.log.tables.given;
  }

  step(site: number, scope: number): void {
    this.log.step(site, scope);
  }

  /** A step in a function that may have been woken with no other hook to say so. */
  stepOn(site: number, scope: number): void {
    if (scope !== NONE) this.resume(0, this.frameOf(scope));
    this.log.step(site, scope);
  }

  frameOf(scope: number): number {
    let instance = scope;
    while (this.program.scopes[this.#instances.get(instance, Instance.scope)].kind === 'block') {
      instance = this.#instances.get(instance, Instance.parent);
    }
    return instance;
  }

  /** Makes an instance of a function's scope or a block's. */
  enter(scope: number, parent: number): number {
    if (this.log.quiet) return NONE;
    const at = this.#instances.add();
    const { open } = this.#instances;
    open[at] = scope;
    open[at + 1] = parent;
    open[at + 2] = this.log.current;
    open[at + 3] = Code.undefined;
    open[at + 4] = this.#given.length;
    return this.#instances.length - 1;
  }

  /** Adds `this` or a parameter to the frame just entered. */
  bind(value: unknown): void {
    if (this.log.quiet) return;
    const code = this.objects.encode(value);
    this.#given.open[this.#given.add()] = code;
  }

  leave(_: 0, frame: number): void {
    if (this.log.quiet || frame === NONE) return;
    this.log.current = this.#instances.get(frame, Instance.caller);
  }

  result<Value>(value: Value, frame: number): Value {
    if (!this.log.quiet && frame !== NONE) this.#setResult(frame, this.objects.encode(value));
    return value;
  }

  #setResult(frame: number, code: number): void {
    if (!this.#instances.set(frame, Instance.result, code)) {
      this.log.tables.lateResults.push(frame, code);
    }
  }

  module(instance: number, names: Record<string, () => unknown>): void {
    if (this.entry === NONE) this.entry = instance;
    this.moduleNames.set(instance, names);
  }

  begin(scope: number, parent: number): number {
    // What follows an await would run after the look, as part of the program.
    if (this.program.scopes[scope].awaits) this.log.disturb();
    const frame = this.enter(scope, parent);
    const caller = this.log.current;
    if (frame !== NONE) this.#coroutines.set(frame, { caller, lastStep: caller, waiting: false });
    return frame;
  }

  suspend<Value>(value: Value, frame: number): Value {
    const coroutine = this.#coroutines.get(frame);
    if (!coroutine || coroutine.waiting || this.log.quiet) return value;
    coroutine.waiting = true;
    coroutine.lastStep = this.log.current;
    this.log.current = coroutine.caller;
    return value;
  }

  resume<Value>(value: Value, frame: number): Value {
    const coroutine = this.#coroutines.get(frame);
    if (!coroutine?.waiting) return value;
    this.log.disturb();
    if (this.log.quiet) return value;
    coroutine.waiting = false;
    coroutine.caller = this.log.current;
    this.log.write(frame, CALLER_SLOT, coroutine.caller);
    this.log.current = coroutine.lastStep;
    return value;
  }

  /** A throw is leaving a `try` block. */
  thrown(error: unknown): unknown {
    this.throws.note(error);
    return error;
  }

  /** A throw is leaving a function. */
  fail(error: unknown, frame: number): unknown {
    this.resume(0, frame);
    if (!this.log.quiet && frame !== NONE) this.#setResult(frame, Code.absent);
    return this.thrown(error);
  }

  /** A spread or a built-in constructor has made this, at any size. The tests of an exercise count it. */
  made<Value>(value: Value): Value {
    return value;
  }

  madeError(error: object): object {
    this.throws.noteOrigin(error);
    return error;
  }

  caught(): void {
    this.throws.caught();
  }

  set<Value>(result: Value, scope: number, slot: number, value: unknown): Value {
    if (scope === NONE) return result;
    if (this.log.quiet) this.log.disturb();
    else this.log.write(scope, slot, this.objects.encode(value));
    return result;
  }

  put<Value>(result: Value, object: unknown, key: unknown): Value {
    this.objects.note(object, key);
    return result;
  }

  deleted(result: boolean, object: unknown, key: unknown): boolean {
    this.objects.note(object, key, true);
    return result;
  }

  /** Turns an object into a property key once, so that both the program and the recorder can use it. */
  key(value: unknown): unknown {
    return isObject(value) ? ownKeys({ [value as unknown as string]: 0 })[0] : value;
  }

  reread(object: unknown): void {
    this.objects.reread(object);
  }

  /** A public field is about to be defined. */
  define<Value>(value: Value, object: object, name: string): Value {
    const { objects } = this;
    const id = objects.tracked(object);
    if (id !== NONE) objects.write(id, objects.constants.key(name), objects.encode(value));
    return value;
  }

  /** A private field is about to be defined. It cannot be read later, so the object is met now. */
  putPrivate<Value>(value: Value, object: object, token: string): Value {
    return this.setPrivate(value, object, token, value);
  }

  setPrivate<Value>(result: Value, object: object, token: string, value: unknown): Value {
    const { objects } = this;
    if (!this.log.quiet) {
      objects.write(
        objects.meet(object),
        objects.constants.privateKey(token),
        objects.encode(value),
      );
    } else if (idOf(object) !== NONE) this.log.disturb();
    return result;
  }

  sink(write: Write, first: unknown, second: unknown): Sink {
    return new Sink(write, first, second);
  }
}
