import { counted } from '#lib/text/phrases.ts';
import { shorten } from '#lib/diagrams/text.ts';
import { NONE } from '#lib/trace/format.ts';
import type { Field } from '#lib/trace/query/heap.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import { Ref } from '#lib/trace/query/values.ts';
import type { ScopeView } from '#lib/trace/query/variables.ts';
import { captured, type Closure } from './closures.ts';
import { fieldParts } from './lists.ts';
import { objectKey, plainBox, type Box, type Part } from './model.ts';
import { isDrawable, type Moment } from './moment.ts';

const MOST_FRAMES = 8;
const LONGEST_TITLE = 20;

/** The selected frame and its callers. A deep stack keeps its two ends. */
export function frameBoxes(moment: Moment, selected: number): Box[] {
  const { stack, variables, program } = moment.recording;
  const all: number[] = [];
  for (let at = moment.view.step; at !== NONE; at = stack.callerOf(at)) all.push(at);
  const steps = all.slice(Math.min(selected, all.length - 1));
  const hidden =
    steps.length > MOST_FRAMES ? steps.splice(MOST_FRAMES - 2, steps.length - MOST_FRAMES + 1) : [];
  const frames = steps.map((step) => stack.frameAt(step));
  const scopes = frames.map((frame) => variables.scopesOf(frame, moment.time));
  for (const view of scopes.flat()) if (view.role !== 'closure') moment.inFrames.add(view.instance);

  const boxes = frames.map((frame, index) => frameBox(moment, frame, scopes[index]));
  if (hidden.length > 0) {
    boxes.splice(-1, 0, plainBox('hidden frames', null, counted(hidden.length, 'more call'), []));
  }
  // A timer's callback has no caller, but the file's variables are still there.
  const file = scopes.at(-1)!.find(({ role }) => role === 'module');
  if (file && !program.machine && frames.at(-1)!.scope !== file.scope) {
    const parts = variableParts(moment, 'file', file.variables, true);
    if (parts.length > 0) boxes.push(plainBox('file', null, '(top level)', parts));
  }
  return boxes;
}

function frameBox(moment: Moment, frame: Frame, scopes: readonly ScopeView[]): Box {
  const { recording, time } = moment;
  const key = `frame ${frame.id}`;
  const own = recording.variables.own(frame, time).flatMap((one) => unwrap(moment, frame, one));
  const parts = [
    ...variableParts(moment, key, own, frame.scope.kind !== 'function'),
    ...link(moment, '(closure)', captured(scopes.filter(({ role }) => role === 'closure'))),
  ];
  return plainBox(key, null, titleOf(frame), parts);
}

/** `this` names the class too, so a long title does without it. */
function titleOf({ name, scope }: Frame): string {
  return shorten(name.length > LONGEST_TITLE && scope.name ? scope.name : name, LONGEST_TITLE);
}

export function closureBox(moment: Moment, id: number): Box {
  const [{ scope, variables }, ...outer] = moment.closures.get(id)!;
  const key = objectKey(id);
  const parts = [
    ...variableParts(moment, key, variables, false),
    ...link(moment, '(outer)', outer),
  ];
  const title = scope.kind === 'block' ? 'a block' : shorten(scope.name || '(anonymous)', 20);
  return plainBox(key, id, `Kept from ${title}`, parts);
}

function link(moment: Moment, label: string, closure: Closure): Part[] {
  const target = moment.keep(closure);
  if (target === null) return [];
  const names = { label, path: label, text: '', name: 'kept variables' };
  return [
    {
      kind: 'row',
      slot: { ...names, target, face: null, changed: false, chosen: false, cell: null },
    },
  ];
}

/** At the top level, most names are of functions and classes, which would only be clutter. */
function variableParts(
  moment: Moment,
  key: string,
  variables: readonly Field[],
  isTop: boolean,
): Part[] {
  const isWorthARow = (field: Field): boolean =>
    !(field.value instanceof Ref) || isDrawable(field.value) || moment.slot(field).target !== null;
  return fieldParts(moment, key, isTop ? variables.filter(isWorthARow) : variables);
}

/** A machine's context and event are only holders, so their fields stand in for them. */
function unwrap({ recording, time }: Moment, frame: Frame, variable: Field): Field[] {
  const { name, value } = variable;
  const isHolder = frame.scope.kind === 'machine' || value === recording.contextAt(time);
  if (!isHolder || !(value instanceof Ref)) return [variable];
  return recording.heap
    .fields(value, time)
    .map((field) => ({ ...field, name: `${name}.${field.name}` }));
}
