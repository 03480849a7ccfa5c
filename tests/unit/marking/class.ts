import { jobKey } from '#lib/marking/marker.ts';
import { graded } from '#lib/marking/points.ts';
import { rollOf } from '#lib/marking/roll.ts';

export const exercise = {
  id: 'a/b',
  title: 'Sum',
  revision: 'r1',
  tests: ['one', 'two', 'three', 'secret'],
  privateFrom: 3,
  starter: { text: 'passes 1; // starter' },
};
export const DUE = Date.parse('2030-02-01T12:00Z');
export const assignment = {
  ...{ id: 'week-1', title: 'Week 1', due: DUE, partialCredit: true },
  items: [{ id: 'a/b', points: 10 }],
};

function verdict(passes) {
  const results = exercise.tests.map((title, at) => ({
    title,
    failure: at < passes ? null : { kind: 'wrong', message: `The ${title} case` },
    isPrivate: at >= exercise.privateFrom || undefined,
  }));
  return { passed: passes === 4, problem: null, mistake: null, results };
}

const codes = [0, 1, 2, 3, 4].map((passes) => [`passes ${passes}`, verdict(passes)]);
export const scheme = {
  exercises: [exercise],
  known: ['a/b'],
  findings: Object.fromEntries(
    [...codes, [exercise.starter.text, verdict(1)]].map(([code, finding]) => [
      jobKey({ exercise, code }),
      finding,
    ]),
  ),
};

/** A hand-in whose answer passes so many of the four tests, or has this code. */
export function file(path, name, passes, more = {}) {
  const code = typeof passes === 'string' ? passes : `passes ${passes}`;
  const answers = [{ exercise: 'a/b', revision: 'r1', code }];
  return { path, handIn: { name, studentId: '', savedAt: DUE - 1000, answers, ...more } };
}

export const unreadable = (path) => ({ path, fault: 'corrupt', message: 'It was cut short.' });

/** `changes` are by name. */
export function mark(files, { changes = {}, choices, set = assignment } = {}) {
  return rollOf(files, scheme, set, choices).map((line) =>
    graded(line, set, scheme.findings, { attempt: line.counted.id, ...changes[line.name] }),
  );
}

export const brief = (lines) =>
  lines.map(({ name, grade, notes }) => [name, grade.given, ...notes.map(({ label }) => label)]);
