import { NONE } from '#lib/trace/format.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { isCallable, Ref } from '#lib/trace/query/values.ts';
import type { Reading } from './reading.ts';
import { placedValueAt } from './value-words.ts';

/** A guard or an action. */
export interface Task {
  readonly role: 'guard' | 'action';
  readonly name: string;
  readonly frame: number;
}

/** What a call was given, as `n = 3`. `first` is its first step. */
export function argumentsOf(reading: Reading, first: number): string[] {
  const { stack, variables } = reading.recording;
  const { id, scope } = stack.frameAt(first);
  return scope.variables
    .filter(({ name, slot }) => name !== 'this' && slot < scope.size)
    .map(({ name, slot }) => ({ name, value: variables.read(id, slot, 0) }))
    .filter(({ value }) => !isCallable(value))
    .map(({ name, value }) => `${name} = ${placedValueAt(reading, value, first)}`);
}

/** The object that a method was called on. It is empty where that goes without saying. */
export function receiverOf(reading: Reading, first: number): string {
  const { recording } = reading;
  const [frame, time] = [recording.stack.frameAt(first), recording.timeOf(first)];
  const [receiver, context] = [
    recording.variables.receiverOf(frame, time),
    recording.contextAt(time),
  ];
  if (!(receiver instanceof Ref) || isCallable(receiver) || !frame.scope.className) return '';
  const games = context instanceof Ref ? recording.heap.fields(context, time) : [];
  return games.some(({ value }) => value === receiver)
    ? ''
    : placedValueAt(reading, receiver, first);
}

/** The guard or action that a step is part of. */
export function taskOf({ stack, machine }: Recording, step: number): Task | null {
  let at = step;
  for (let caller = stack.callerOf(at); caller !== NONE; caller = stack.callerOf(at)) {
    if (machine?.isRest(caller)) {
      const isGuard = machine.positionAt(at).guards.at(-1)?.passed === null;
      const { id, name } = stack.frameAt(at);
      return { role: isGuard ? 'guard' : 'action', name, frame: id };
    }
    at = caller;
  }
  return null;
}
