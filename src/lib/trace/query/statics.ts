import type { Recording } from './recording.ts';
import { ACCESSOR, isCallable, type Ref, type Value } from './values.ts';

/** Whether a class or function keeps values of its own, and so is more than a name. */
export function hasStatics({ heap }: Recording, value: Value, time: number): boolean {
  const fields = isCallable(value) ? heap.fields(value as Ref, time) : [];
  return fields.some((field) => field.value !== ACCESSOR && !isCallable(field.value));
}
