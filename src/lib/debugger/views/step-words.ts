import { NONE } from '#lib/trace/format.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { isCallable, Ref, type Value, valueText } from '#lib/trace/query/values.ts';
import { cut, shortText } from './value-text.ts';

const LONGEST_CODE = 60;
const MOST_CHANGES = 3;

const code = (text: string): string =>
  `\`${cut(text.replace(/\s+/g, ' ').replaceAll('`', 'ˋ'), LONGEST_CODE)}\``;

/** What happened between the step before and this one, as a clause. At the end it may be empty. */
export function describeStep(recording: Recording, step: number): string {
  const happened =
    step > 0 &&
    [
      describeThrow,
      describeCall,
      describePrint,
      describeVariables,
      describeWrite,
      describeReturn,
    ].reduce((found, describe) => found || describe(recording, step), '');
  const { file, start, end, kind } = recording.siteAt(step);
  if (happened || kind === 'end') return happened || '';
  const next = code(recording.program.files[file].text.slice(start, end));
  return kind === 'test' ? `the loop is about to check ${next}` : `${next} is about to run`;
}

function show(recording: Recording, value: Value, step: number): string {
  return code(shortText(recording, value, recording.timeOf(step)));
}

function describeThrow(recording: Recording, step: number): string {
  const thrown = recording.throws.find(({ next }) => next === step);
  if (!thrown) return '';
  return `line ${recording.siteAt(thrown.step).line} threw ${show(recording, thrown.value, step)}`;
}

function describeCall(recording: Recording, step: number): string {
  const { stack, variables } = recording;
  const frame = stack.frameAt(step);
  const isFirstStep = frame.scope.kind === 'function' && frame.site.kind !== 'field';
  if (!isFirstStep || stack.frameId(step - 1) === frame.id) return '';
  if (stack.at(step - 1).some(({ id }) => id === frame.id)) return '';
  if (frame.scope.suspends && stack.callerOf(step) !== stack.firstCallerOf(frame.id)) {
    return `${code(frame.name)} goes on from where it waited`;
  }
  const caller = stack.callerOf(step);
  const byMachine = caller !== NONE && stack.frameAt(caller).scope.kind === 'machine';
  if (byMachine) {
    const isGuard = recording.machine?.positionAt(step).guards.at(-1)?.passed === null;
    return `the machine ${isGuard ? 'tries the guard' : 'runs the action'} ${code(frame.name)}`;
  }
  const given = variables
    .own(frame, recording.timeOf(step))
    .filter(({ name, cell }) => name !== 'this' && 'key' in cell && cell.key < frame.scope.size)
    .slice(0, MOST_CHANGES)
    .map(({ name, value }) =>
      code(`${name} = ${shortText(recording, value, recording.timeOf(step))}`),
    );
  return `${code(frame.name)} is called${given.length > 0 ? ` with ${given.join(', ')}` : ''}`;
}

function describePrint(recording: Recording, step: number): string {
  const printed = recording.printedBy(step);
  const isNew = printed > recording.printedBy(step - 1);
  return isNew ? `the program printed ${code(recording.output[printed - 1] || ' ')}` : '';
}

function describeVariables(recording: Recording, step: number): string {
  const { stack, variables } = recording;
  return variables
    .scopesOf(stack.frameAt(step), recording.timeOf(step))
    .flatMap((scope) => scope.variables)
    .filter(({ cell, value }) => !isCallable(value) && recording.changed(cell, step))
    .slice(0, MOST_CHANGES)
    .map(({ name, value }) => {
      const verb = value instanceof Ref ? 'now refers to' : 'is now';
      return `${code(name)} ${verb} ${show(recording, value, step)}`;
    })
    .join(', and ');
}

function describeWrite(recording: Recording, step: number): string {
  const { heap, writes, values } = recording;
  const write = recording.timeOf(step) - 1;
  const object = write >= recording.timeOf(step - 1) && heap.objectWritten(write);
  if (!object || object.number === 0) return '';
  const field = heap.keyName(writes.keyOf(write));
  if (!field) return object.type.kind === 'object' ? '' : `${code(valueText(object))} has changed`;
  const value = show(recording, values.decode(writes.codeOf(write)), step);
  return `${code(field)} of ${code(valueText(object))} is now ${value}`;
}

function describeReturn(recording: Recording, step: number): string {
  const returned = recording.stack.returnsBefore(step).at(-1);
  if (!returned) return '';
  const { frame, value } = returned;
  return `${code(frame.name)} returned${value === undefined ? '' : ` ${show(recording, value, step)}`}`;
}
