import { Key, NONE } from '#lib/trace/format.ts';
import { Hooks } from './hooks.ts';
import { idOf } from './identity.ts';
import { isObject } from './originals.ts';

const MOST_ITEMS = 1000;

/**
 * A ring buffer's order cannot be read from its fields. These hooks iterate the objects of chosen
 * classes, unrecorded, whenever the outermost of their methods returns.
 */
export class IteratingHooks extends Hooks {
  classes: readonly string[] = [];
  #outermost = NONE;
  #justEntered = NONE;
  readonly #receivers = new Set<object>();

  override enter(scope: number, parent: number): number {
    const frame = super.enter(scope, parent);
    const { className, suspends } = this.program.scopes[scope];
    this.#justEntered = className && !suspends ? frame : NONE;
    return frame;
  }

  override bind(value: unknown): void {
    super.bind(value);
    const frame = this.#justEntered;
    this.#justEntered = NONE;
    if (frame === NONE || !this.#isChosen(value)) return;
    this.#receivers.add(value);
    if (this.#outermost === NONE) this.#outermost = frame;
  }

  override leave(_: 0, frame: number): void {
    if (frame !== NONE && frame === this.#outermost && !this.log.quiet) {
      this.#outermost = NONE;
      for (const receiver of this.#receivers) this.#iterate(receiver);
      this.#receivers.clear();
    }
    super.leave(_, frame);
  }

  #isChosen(value: unknown): value is object {
    if (!isObject(value) || typeof value === 'function') return false;
    const { name, ancestors } = this.objects.typeOf(idOf(value));
    return this.classes.some((chosen) => chosen === name || ancestors.includes(chosen));
  }

  #iterate(receiver: object): void {
    const items = this.log.look(() => firstItems(receiver));
    if (this.log.disturbed) this.log.stop(null);
    if (items) this.objects.write(idOf(receiver), Key.items, this.objects.encodeUnnumbered(items));
  }
}

function firstItems(object: object): unknown[] | null {
  const items: unknown[] = [];
  try {
    for (const item of object as Iterable<unknown>) if (items.push(item) === MOST_ITEMS) break;
    return items;
  } catch {
    // A half-built or broken object has no order to show.
    return null;
  }
}
