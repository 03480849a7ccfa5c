import type { Answer } from '#lib/trace/request.ts';
import type { Heap } from './heap.ts';
import { type Key, parsePath, type Path } from './parse-path.ts';
import type { Recording } from './recording.ts';
import type { Frame } from './stack.ts';
import { ABSENT, ACCESSOR, Ref, type Value, valueText } from './values.ts';

/**
 * Reads a plain path such as `this.#cards[top].rank` from the history, as a frame saw it at a step.
 * Null if only running code could tell: a call, an operator, a getter, an inherited field, an import.
 */
export function readPath(
  recording: Recording,
  frame: Frame,
  expression: string,
  step: number,
): Answer | null {
  const time = recording.timeOf(step);

  function valueOf(key: Key): Value {
    return typeof key === 'object' ? follow(key) : key;
  }

  function follow({ root, keys }: Path): Value {
    const variable = recording.variables.find(frame, root, time);
    let value = variable ? variable.value : ABSENT;
    for (const key of keys) value = memberOf(recording.heap, value, valueOf(key), time);
    return value;
  }

  const path = parsePath(expression);
  const value = path ? follow(path) : ABSENT;
  if (value === ABSENT || value === ACCESSOR) return null;
  return { text: valueText(value), truthy: Boolean(value), failed: false };
}

function memberOf(heap: Heap, owner: Value, key: Value, time: number): Value {
  if (typeof key !== 'string' && typeof key !== 'number') return ABSENT;
  const name = String(key);
  const index = /^(0|[1-9]\d{0,7})$/.test(name) ? Number(name) : null;
  if (typeof owner === 'string') {
    if (index !== null) return owner[index];
    return name === 'length' ? owner.length : ABSENT;
  }
  if (!(owner instanceof Ref)) return ABSENT;
  if (owner.type.kind === 'array' && index !== null) {
    const element = heap.element(owner, index, time);
    return element === ABSENT ? undefined : element;
  }
  return isSize(owner, name) ? heap.size(owner, time) : heap.field(owner, name, time);
}

/** A subclass of Map or Set may have a `size` of its own. */
function isSize({ type }: Ref, name: string): boolean {
  if (type.kind === 'array') return name === 'length';
  return name === 'size' && type.kind !== 'object' && ['Map', 'Set'].includes(type.name);
}
