import { NONE } from '#lib/trace/format.ts';
import type { Variable } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import { stepBackOver } from '#lib/trace/query/stepping.ts';
import { isCallable, Ref, type Value } from '#lib/trace/query/values.ts';
import { shortText } from './value-text.ts';

/** A value printed beside a line of the source. */
export interface Note {
  /** An offset into the frame's file that lies on that line. */
  readonly offset: number;
  readonly text: string;
  readonly isNew: boolean;
  /** The id of the object that it names, if it names one. */
  readonly object: number | null;
}

const MOST_NOTES = 60;

/** The step that changes are marked from: a frame's own step before this one. */
export function sinceOf(recording: Recording, frame: Frame, step: number): number {
  return frame.step === step ? stepBackOver(recording, step) : frame.step;
}

/** A frame's variables, each where it is declared, and what a call has just returned. */
export function notesAt(
  recording: Recording,
  frame: Frame,
  step: number,
  lineStarts: readonly number[],
): Note[] {
  const time = recording.timeOf(step);
  const since = sinceOf(recording, frame, step);
  const { text } = recording.program.files[frame.site.file];
  const note = (offset: number, words: string, value: Value, isNew: boolean): Note => ({
    offset,
    text: `${words} ${shortText(recording, value, time)}`,
    isNew,
    object: value instanceof Ref ? value.id : null,
  });
  const head = lineStarts[frame.scope.line - 1];
  const placeOf = ({ name, from, hoisted }: Variable): number => {
    if (!hoisted) return from > 0 ? from - 1 : head;
    const declaration = new RegExp(
      `\\bvar\\b[^;]*?(?<![\\w$])${name.replaceAll('$', '\\$')}(?![\\w$])`,
    );
    const found = declaration.exec(text.slice(head));
    return found ? head + found.index + found[0].length - 1 : head;
  };

  const notes = recording.variables
    .scopesOf(frame, time)
    .filter(({ scope, role }) => role === 'block' || scope === frame.scope)
    .filter(({ scope }) => scope.kind !== 'machine')
    .reverse()
    .flatMap(({ scope, variables }) =>
      variables
        .filter(({ name, value }) => name !== 'this' && !isCallable(value))
        .slice(-MOST_NOTES)
        .map(({ name, value, cell }) => {
          const declared = scope.variables.find((variable) => variable.name === name)!;
          return note(placeOf(declared), `${name} =`, value, recording.changed(cell, step, since));
        }),
    );

  const returned = frame.step === step && recording.stack.returnsBefore(step).at(-1);
  if (!returned || returned.value === undefined || frame.scope.kind === 'machine') return notes;
  const call = recording.stack.callerOf(returned.frame.step);
  if (call === NONE) return notes;
  const { start, file, line } = recording.siteAt(call);
  // When the next call has begun, a result on its line would pass for its own.
  const misleads = recording.stack.frameId(call) !== frame.id && line === frame.site.line;
  if (misleads || file !== frame.site.file) return notes;
  return [
    ...notes,
    note(start, `${returned.frame.scope.name || 'the call'} returned`, returned.value, true),
  ];
}
