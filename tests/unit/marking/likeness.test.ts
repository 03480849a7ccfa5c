import { expect, test } from 'vitest';
import { skeleton } from '#lib/editor/survey/skeleton.ts';
import { writeFeedback } from '#lib/marking/feedback.ts';
import { referenceJobs, withLikeness } from '#lib/marking/likeness.ts';
import { jobKey } from '#lib/marking/marker.ts';
import { rollOf } from '#lib/marking/roll.ts';
import { folders } from '../exercises/support.ts';
import { assignment, file } from './class.ts';

const textOf = (code) => skeleton({ 'a.ts': code }).text;
const STACK = `export class Stack {
  private items: number[] = [];
  take(): number { const top = this.items.pop()!; return top; }
  sum(): number { let total = 0; for (const top of this.items) { total += top; } return total; }
}`;

test('names, types, comments, braces and quotes make no difference', () => {
  const disguised = `// Mine.
  export class Stack
  {
    #all = []
    take() { let last = (this.#all.pop()); return last }
    sum() { let n = 0
      for (const each of this.#all) n += each
      return n }
  }`;
  expect(textOf(disguised)).toBe(textOf(STACK));
  expect(textOf("const a = 1; f({ a }, 'x')")).toBe(textOf('const b = 1; f({ a: b }, "x");'));
});

test.each([
  ['pop', 'shift'],
  ['+=', '-='],
  ['= 0', '= 1'],
  ['total += top', 'top += total'],
])('%s for %s does', (old, other) => {
  expect(textOf(STACK.replace(old, other))).not.toBe(textOf(STACK));
});

test('a project is alike whatever its files and classes are called', () => {
  const project = (name, path) => ({
    'main.ts': `import { ${name} } from './${path}'; export const make = () => new ${name}();`,
    [path]: STACK.replace('Stack', name),
  });
  expect(skeleton(project('Heap', 'z.ts'))).toEqual(skeleton(project('Stack', 'a.ts')));
});

function linesFor(id, answersOf) {
  const folder = folders.find((each) => each.id === id);
  const [starter, solution, other] = ['starter', 'solution', 'other'].map((name) =>
    folder.read(`${name}.ts`),
  );
  const exercise = {
    id: 'a/b',
    title: 'It',
    revision: 'r1',
    tests: [],
    starter: { text: starter },
    solution: { text: solution },
    isWithheld: true,
  };
  const codes = answersOf(solution, other);
  const jobs = [...referenceJobs(exercise), ...codes.map((code) => ({ exercise, code }))];
  const skeletons = Object.fromEntries(
    jobs.map((job) => [jobKey(job), skeleton({ 'a.ts': job.code })]),
  );
  const files = codes.map((code, n) => file(`${n}.json`, `Sample ${n}`, code));
  return withLikeness(
    rollOf(files, { exercises: [exercise], known: ['a/b'], findings: {} }, assignment),
    skeletons,
  );
}

const answers = (solution, other) => [
  `// Mine\n${solution}`,
  other,
  other.replaceAll('\n', '\n\n'),
  `${other}\nconsole.log(1);`,
];

test('the model’s answer and another student’s are noted, for the lecturer alone', () => {
  const lines = linesFor('trees/search-tree', answers);
  expect(lines.map(({ notes }) => notes.map(({ text }) => text))).toEqual([
    ['The answer to "It" is the same as the course’s solution, apart from names and layout.'],
    ['The answer to "It" is the same as that of Sample 2, apart from names and layout.'],
    ['The answer to "It" is the same as that of Sample 1, apart from names and layout.'],
    [],
  ]);
  expect(writeFeedback(lines[1])).not.toMatch(/Sample 2|same/);
});

test.each(['cards/equals', 'how-programs-run/highest', 'shuffling/fair-shuffle'])(
  '%s is too short to differ',
  (id) => {
    const lines = linesFor(id, (solution) => [solution, solution]);
    expect(lines.flatMap(({ notes }) => notes)).toEqual([]);
  },
);

test('short answers are noted when a whole hand-in is another’s', () => {
  const marksOf = (codes) =>
    codes.map((code, n) => ({
      exercise: { id: `e${n}`, starter: { text: '' } },
      answer: { code },
    }));
  const lines = [
    ['a', 'b', 'c'],
    ['a', 'b', 'c'],
    ['a', 'b', 'd'],
  ].map((codes, n) => ({ name: `Sample ${n}`, notes: [], marks: marksOf(codes) }));
  const skeletons = Object.fromEntries(
    lines
      .flatMap(({ marks }) => marks)
      .flatMap(({ exercise, answer: { code } }) => [
        [jobKey({ exercise, code }), { text: code, size: 30 }],
        [jobKey({ exercise, code: '' }), { text: '', size: 0 }],
      ]),
  );
  expect(withLikeness(lines, skeletons).map(({ notes }) => notes[0]?.text.slice(0, 44))).toEqual([
    'Every answer is the same as that of Sample 1',
    'Every answer is the same as that of Sample 0',
    undefined,
  ]);
});
