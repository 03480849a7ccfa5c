import { remembered } from '#lib/trace/query/remembered.ts';
import { objectOwner } from '#lib/trace/format.ts';
import type { Program, Scope } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { Ref } from '#lib/trace/query/values.ts';

/** A statement writes just after it starts or just before it ends. Its calls write in between. */
const REACH = 200;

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

/** The writes that the statement at `step` itself made before the step `end`. */
export function writesBy(recording: Recording, step: number, end: number): number[] {
  return writesBetween(recording, step, end).filter(
    (write) => recording.writes.stepResponsible(write) === step,
  );
}

/** What a write was to, as a site's `assigns` would name it. */
export function targetOf(recording: Recording, write: number): string | undefined {
  if (!recording.heap.objectWritten(write)) return variableWritten(recording, write);
  const field = recording.heap.keyName(recording.writes.keyOf(write));
  return field ? `.${field}` : '[]';
}

function variableWritten({ program, stack, writes }: Recording, write: number): string | undefined {
  const owner = writes.ownerOf(write);
  if (owner < 0) return undefined;
  return slotNames(program).get(stack.scopeOf(owner))?.[writes.keyOf(write)];
}

/** The recorder writes all that an object holds when it first meets it. That is no change. */
export function existedAt({ writes }: Recording, object: Ref, time: number): boolean {
  let tries = REACH;
  for (const write of writes.firstWrites(objectOwner(object.id), -Infinity)) {
    if (write < time) return true;
    if (--tries === 0) break;
  }
  return false;
}

/** What the code at a step calls an object: a variable, or a field of `this`. */
export function nameOf(recording: Recording, object: Ref, step: number): string | undefined {
  const { stack, variables, heap } = recording;
  const [frame, time] = [stack.frameAt(step), recording.timeOf(step)];
  const receiver = variables.receiverOf(frame, time);
  const fields = receiver instanceof Ref ? heap.fields(receiver, time) : [];
  const named = variables.scopesOf(frame, time).flatMap((scope) => scope.variables);
  return [...named, ...fields].find(({ value }) => value === object)?.name;
}
