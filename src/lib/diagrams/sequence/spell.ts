import { shorten } from '#lib/diagrams/text.ts';
import { briefText, type FaceOf } from '#lib/diagrams/values.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { ABSENT, type Value } from '#lib/trace/query/values.ts';
import type { Call } from './model.ts';
import type { Spell } from './picture.ts';

/** A call with the arguments that it was given and, once it is over, the value that it returned. */
export function spell(
  recording: Recording,
  call: Call,
  step: number,
  faceOf: FaceOf,
): ReturnType<Spell> {
  const { id, scope } = call.frame;
  // Before any write, a frame holds just what it was given.
  const read = (slot: number): Value => recording.variables.read(id, slot, 0);
  const textAt = (value: Value, at: number): string =>
    shorten(briefText(value, faceOf(value, recording.timeOf(at))), 20);
  const context = recording.contextAt(recording.timeOf(call.start));
  const given = scope.variables
    .filter(({ name, slot }) => name !== 'this' && slot < scope.size)
    .map(({ slot }) => read(slot))
    .filter((value) => value !== ABSENT && value !== context);
  const text = `${scope.name || '(anonymous)'}(${given.map((value) => textAt(value, call.start)).join(', ')})`;
  const result = call.end <= step && !scope.suspends ? recording.stack.resultOf(id) : undefined;
  return {
    text,
    result: result === undefined || result === ABSENT ? '' : textAt(result, call.end),
  };
}
