import { fileName } from '#lib/trace/program.ts';
import type { Cell, Field } from '#lib/trace/query/heap.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { type Frame, scopeName } from '#lib/trace/query/stack.ts';
import { hasStatics } from '#lib/trace/query/statics.ts';
import { stepBackOver } from '#lib/trace/query/stepping.ts';
import { isCallable, Ref, type Value } from '#lib/trace/query/values.ts';
import type { ScopeView } from '#lib/trace/query/variables.ts';
import { shortText } from './value-text.ts';

export const PAGE = 50;

/** The scopes that have something to show, from the inside out. */
export function listedScopes(
  recording: Recording,
  frame: Frame,
  time: number,
): { title: string; variables: Field[] }[] {
  // A file's own functions and classes never change, and would bury what does.
  const isDeclaration = ({ name, value }: Field): boolean =>
    isCallable(value) && (value as Ref).type.name === name && !hasStatics(recording, value, time);
  return recording.variables
    .scopesOf(frame, time)
    .map((view) => ({
      title: scopeTitle(recording, view),
      variables: view.variables.filter((field) => view.role !== 'module' || !isDeclaration(field)),
    }))
    .filter(({ variables }) => variables.length > 0);
}

function scopeTitle({ program }: Recording, { role, scope }: ScopeView): string {
  if (role === 'module') return `Top level of ${fileName(program.files[scope.file].path)}`;
  if (scope.kind === 'block')
    return `${role === 'closure' ? 'Closure: block' : 'Block'} at line ${scope.line}`;
  return role === 'closure' ? `Closure: ${scopeName(scope)}` : scopeName(scope);
}

export function canOpen(value: Value): value is Ref {
  return value instanceof Ref && value.type.kind !== 'opaque' && value.type.kind !== 'function';
}

/** One page of an object's parts: its elements or entries, and then its fields. */
export function partsOf(
  recording: Recording,
  object: Ref,
  time: number,
  first: number,
): { parts: Field[]; count: number } {
  const { heap } = recording;
  const size = heap.size(object, time);
  const fields = heap.fields(object, time);
  const entries = heap.entries(object, time, first, PAGE).map(({ key, value, cell }, index) => ({
    name: object.type.kind === 'map' ? shortText(recording, key, time) : String(first + index),
    value,
    cell,
  }));
  const from = Math.max(first - size, 0);
  return {
    parts: [...entries, ...fields.slice(from, from + PAGE - entries.length)],
    count: size + fields.length,
  };
}

/** How a part is written in code: `hand[0]`, `game.#pot`. */
export function partLabel(whole: string, { kind }: Ref['type'], name: string, cell: Cell): string {
  if ('array' in cell || kind === 'set') return `${whole}[${name}]`;
  return kind === 'map' ? `${whole}.get(${name})` : `${whole}.${name}`;
}

/** The step that changes are marked from: a frame's own step before this one. */
export function sinceOf(recording: Recording, frame: Frame, step: number): number {
  return frame.step === step ? stepBackOver(recording, step) : frame.step;
}
