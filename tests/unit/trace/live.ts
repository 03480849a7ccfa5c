import { attempt } from '#lib/sandbox/attempt.ts';
import { COURSE_OPTIONS } from '#lib/sandbox/library.ts';
import { compile } from '#lib/trace/compile/compile.ts';
import { ABSENT, isCallable, Ref, valueText } from '#lib/trace/query/values.ts';
import { expect } from 'vitest';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { sandbox } from '../support/record.ts';

/**
 * One line for each object that `roots` reach, so that two heaps with the same shape and the same
 * aliasing read alike. `look` gives a value's text, or else its `[key, value]` parts.
 */
function dump(roots, look) {
  const objects = [roots];
  const numbers = new Map();
  const name = (value) => {
    const seen = numbers.has(value) ? null : look(value);
    if (typeof seen === 'string') return seen;
    if (seen) numbers.set(value, objects.push(seen) - 1);
    return `@${numbers.get(value)}`;
  };
  const lines = [];
  while (lines.length < objects.length) {
    // A parameter property is recorded when it is set, a moment after the engine defines it.
    const isSet = ([key, value]) =>
      lines.length === 0 || /\d$/.test(key) || name(value) !== 'undefined';
    const parts = objects[lines.length].sort(([a], [b]) => (a < b ? -1 : Number(a > b)));
    lines.push(
      parts
        .filter(isSet)
        .map(([key, value]) => `${key}=${name(value)}`)
        .join(' '),
    );
  }
  return lines;
}

/** Runs inside the program, so it can use nothing from this file. */
function lookLive(value) {
  if (typeof value === 'function') return 'function';
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (Object(value) !== value) return Object.is(value, -0) ? '-0' : String(value);
  const isCollection = value instanceof Map || value instanceof Set;
  const entries = isCollection ? [...value.entries()] : [];
  const keys = Reflect.ownKeys(value).filter((key) => !/^(stack|lastIndex)$/.test(String(key)));
  const fields = keys.map((key) => {
    const property = Object.getOwnPropertyDescriptor(value, key);
    const name = typeof key === 'symbol' ? `[${String(key)}]` : key.replace('private$', '#');
    return [name, 'value' in property ? property.value : '[Getter/Setter]'];
  });
  if (ArrayBuffer.isView(value)) fields.push(['length', value.length]);
  return [...fields, ...entries.flat().map((part, index) => [`entry ${index}`, part])];
}

function lookRecorded({ heap }, time, value) {
  if (!(value instanceof Ref)) return valueText(value).replace(/^\[Getter.*/, '"$&"');
  if (isCallable(value)) return 'function';
  const fields = heap
    .fields(value, time)
    .filter(({ name }) => name !== '[[Prototype]]')
    .map(({ name, value }) => [name, value]);
  const entries = heap.entries(value, time).filter(({ value }) => value !== ABSENT);
  if (value.type.kind === 'array') {
    const elements = entries.map(({ key, value }) => [`${key}`, value]);
    return [...fields, ...elements, ['length', heap.size(value, time)]];
  }
  const parts = entries.flatMap(({ key, value }) => [key, value]);
  return [...fields, ...parts.map((part, index) => [`entry ${index}`, part])];
}

function visibleAt(recording, step) {
  const [frame, time] = [recording.stack.frameAt(step), recording.timeOf(step)];
  const all = recording.variables.scopesOf(frame, time).flatMap(({ variables }) => variables);
  return [...new Set(all.map(({ name }) => name))]
    .map((name) => [name, recording.variables.find(frame, name, time)])
    .filter(([, variable]) => variable && variable.value?.type?.kind !== 'opaque')
    .map(([name, { value }]) => [name, value]);
}

/** The same program with its `#private` names made public, so that a watch can read them. */
function opened({ entry, files }) {
  const read = (path) => {
    const text = files.find((file) => file.path === path)?.text;
    if (text === undefined) return readFromDisk(path);
    return text
      .replace(/#(\w+) in /g, "'private$$$1' in ")
      .replace(/(?<!')#(?=[a-z])/g, 'private$$');
  };
  return compile(entry, read, COURSE_OPTIONS);
}

/** Holds the recording against a second, live run, at up to `samples` evenly spread steps. */
export async function expectLiveHeap(request, recording, samples) {
  const gap = Math.ceil(recording.steps / samples);
  const steps = recording
    .stepsAt(() => true)
    .filter((step) => (recording.lastStep - step) % gap === 0);
  const roots = steps.map((step) => visibleAt(recording, step));
  const questions = steps.map((step, index) => {
    const names = roots[index].map(([name]) => `['${name}', ${name}]`);
    return { expression: `(${dump})([${names}], ${lookLive}).join('\\n')`, steps: [step] };
  });
  const program = opened(request.program);
  const { probe, summary } = await attempt(sandbox.spawn, { ...request, program, questions }, {});
  expect([summary.error, probe.spoiltBy]).toEqual([null, null]);

  steps.forEach((step, index) => {
    const look = (value) => lookRecorded(recording, recording.timeOf(step), value);
    const [{ text, failed }] = probe.answers[index];
    const where = `step ${step}, line ${recording.siteAt(step).line}`;
    expect(dump(roots[index], look).join('\n'), where).toBe(failed ? text : JSON.parse(text));
  });
}
