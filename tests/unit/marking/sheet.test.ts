import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byChapter } from '#lib/marking/choices.ts';
import { cellsOf, writeCsv } from '#lib/marking/csv.ts';
import { feedbackFiles } from '#lib/marking/feedback.ts';
import { overviewOf } from '#lib/marking/groups.ts';
import { jobKey, testAll } from '#lib/marking/marker.ts';
import { isStudent, scoreOf, sheetOf, untestedJobs } from '#lib/marking/sheet.ts';
import { describeClass, rowsInView } from '#lib/marking/view.ts';

const exercise = {
  id: 'a/b',
  title: 'Sum',
  revision: 'r1',
  tests: ['adds'],
  starter: { text: '' },
};
const verdict = (failure, mistake = null) => ({
  passed: !failure,
  problem: null,
  mistake,
  results: [{ title: 'adds', failure, line: null }],
});
const wrong = {
  kind: 'wrong',
  message: 'the sum',
  expected: { text: '3' },
  actual: { text: '2' },
};
const FINDINGS = {
  right: verdict(null),
  short: verdict(wrong, { name: 'one short', advice: 'Count again.' }),
  odd: verdict(wrong),
  loop: verdict({ kind: 'endless', message: 'It never ends.' }),
  crash: new Error('no compiler'),
};

const file = (name, code, { savedAt = 0, studentId = '', ...answer } = {}) => ({
  path: `${code}.json`,
  handIn: {
    name,
    studentId,
    savedAt,
    answers: code ? [{ exercise: 'a/b', revision: 'r1', code, ...answer }] : [],
  },
});
const findings = Object.fromEntries(
  Object.entries(FINDINGS).map(([code, finding]) => [jobKey({ exercise, code }), finding]),
);
const sheet = (...files) => sheetOf(files, { exercises: [exercise], known: ['a/b'], findings });
const brief = (rows) => rows.map((row) => [scoreOf(row), ...row.notes.map(({ label }) => label)]);

test('every odd hand-in has a row that says what is odd', () => {
  const rows = sheet(
    { path: 'cut', fault: 'corrupt', message: 'Cut short.' },
    file('Sample 1', 'right'),
    file('Sample 2', null),
    file('Sample 3', 'right', { revision: 'r0' }),
    file('Sample 4', 'right', { exercise: 'gone/away' }),
    file('Sample 5', 'loop'),
    file('Sample 6', '王'.repeat(400_000)),
    file('Sample 10', 'crash'),
  );
  expect(brief(rows)).toEqual([
    [1],
    [0, 'Empty'],
    [1, 'Outdated'],
    [0, 'Outdated'],
    [0, 'Looping'],
    [null, 'Oversized'],
    [null, 'Not tested'],
    [null, 'Corrupt'],
  ]);
});

test('a copy is marked once, and different hand-ins under one name are all marked', () => {
  const rows = sheet(
    file('Sample', 'odd', { savedAt: 1 }),
    file('sample', 'right', { savedAt: 3 }),
    file('Sample', 'right', { savedAt: 2 }),
    file('Sample', 'right', { studentId: 's2' }),
  );
  expect(rows.map((row) => [scoreOf(row), row.notes[0]?.text])).toEqual([
    [1, 'The latest of 2 different hand-ins under this name.'],
    [null, 'The same work as right.json, so it is not marked again.'],
    [0, 'An earlier one of 2 different hand-ins under this name.'],
    [1, undefined],
  ]);
});

test('equal answers are tested once, and one that the checker failed on is tried again', () => {
  const rows = sheet(
    ...['new', 'new', 'right', 'crash'].map((code, n) => file(`Sample ${n}`, code)),
  );
  expect(untestedJobs(rows).map(({ code }) => code)).toEqual(['new', 'crash']);
});

const jobsOf = (...codes) => codes.map((code) => ({ exercise, code }));

test('an answer that breaks the checker costs those beside it nothing', async () => {
  const [running, found] = [new Set(), {}];
  const check = async ({ code }) => {
    running.add(code);
    const isBroken = await Promise.resolve().then(() => running.has('crash'));
    running.delete(code);
    if (isBroken) throw FINDINGS.crash;
    return FINDINGS[code];
  };
  const options = { check, lanes: 2, signal: new AbortController().signal };
  await testAll(jobsOf(...Object.keys(FINDINGS).reverse()), options, ({ code }, finding) => {
    found[code] = finding;
  });
  expect(found).toEqual(FINDINGS);
});

test('a cancel keeps the verdicts so far, and tests no more', async () => {
  const [controller, checked, found] = [new AbortController(), [], []];
  const check = async ({ code }) => {
    checked.push(code);
    if (code === 'loop') controller.abort();
    return FINDINGS[code];
  };
  const options = { check, lanes: 1, signal: controller.signal };
  await testAll(jobsOf('right', 'loop', 'odd'), options, ({ code }) => found.push(code));
  expect([checked, found]).toEqual([['right', 'loop'], ['right']]);
});

test('the class is grouped by named mistake, or else by the first test failed', () => {
  const codes = ['odd', 'short', 'right', 'short', 'loop', null];
  const students = sheet(...codes.map((code, n) => file(`Sample ${n}`, code))).filter(isStudent);
  const { passed, groups } = overviewOf(students, exercise);
  expect([passed, ...groups.map(({ name, students }) => `${students.length} ${name}`)]).toEqual([
    1,
    '2 one short',
    '1 First fails “adds”',
    '1 Runs past a limit',
    '1 No answer',
  ]);
});

test('the table is searched and ordered, with unmarked rows last', () => {
  const rows = sheet(
    { path: 'cut', fault: 'corrupt', message: 'Cut short.' },
    file('Sample A', 'new'),
    file('Sample B', 'right', { studentId: 's7' }),
    file('Sample É', 'odd'),
  );
  const paths = (view) =>
    rowsInView(rows, { search: '', order: 'name', ...view }).map(({ path }) => path);
  expect(paths({ order: 'lowest' })).toEqual(['odd.json', 'right.json', 'new.json', 'cut']);
  expect(paths({ order: 'highest' })).toEqual(['right.json', 'odd.json', 'new.json', 'cut']);
  expect([{ search: 'sample e' }, { search: ' S7' }, { onlyNoted: true }].map(paths)).toEqual([
    ['odd.json'],
    ['right.json'],
    ['cut'],
  ]);
  expect(describeClass(rows)).toBe(
    'Files marked: 2 of 4. Mean: 0.5 of 1 exercises. Full marks: 1.',
  );
});

test('exercises are offered in the course’s order, and none is left out', () => {
  const work = (kind, id) => ({ kind, id, title: id.toUpperCase() });
  const chapters = [
    {
      number: 1,
      title: 'One',
      work: [work('exercise', 'z'), work('cell', 'x'), work('exercise', 'a')],
    },
    { number: 2, title: 'Two', work: [work('exercise', 'b')] },
  ];
  expect(byChapter(['a', 'x', 'z'], chapters)).toMatchObject([
    { title: '1. One', choices: [{ title: 'Z' }, { title: 'A' }] },
    { title: 'In no chapter', choices: [{ title: 'x' }] },
  ]);
});

test('feedback says what failed, in files whose names are safe and distinct', () => {
  const files = feedbackFiles(sheet(file('../Sample 王', 'short'), file('sample/王', 'right')));
  expect(files.map(([name]) => name)).toEqual([
    'feedback-Sample-王.txt',
    'feedback-sample-王-2.txt',
  ]);
  expect(files[0][1]).toBe(`Feedback for ../Sample 王
Exercises passed: 0 of 1.

Sum: 0 of 1 tests
  Advice: Going by how the tests fail, this is the likely cause: Count again.
  ✗ adds
      Checked: the sum
      Expected: 3
      Got: 2
`);
});

test('the CSV is UTF-8 for Excel, keeps names as text, and leaves the untested blank', () => {
  const rows = sheet(
    file('=1+1', 'right', { studentId: '007' }),
    file('Sample "Søren", 王', 'new'),
  );
  expect(writeCsv(cellsOf(rows, [exercise]), ';').split('\r\n')).toEqual([
    '\uFEFF"Name";"Student ID";"Passed";"Out of";"a/b";"a/b: tests passed of 1";"Notes";"Saved";"File"',
    `"'=1+1";"'007";1;1;1;1;;"1970-01-01T00:00:00.000Z";"right.json"`,
    '"Sample ""Søren"", 王";;;1;;;;"1970-01-01T00:00:00.000Z";"new.json"',
    '',
  ]);
});

test('only an ID that a spreadsheet would rewrite gets an apostrophe', () => {
  const isMarked = (id) => writeCsv([[id]], ',').includes("'");
  const numbers = ['12E3', '1e-5', '007', '123456789012', '1.50', '1,000', '5%', '(5)', '１２'];
  const others = ['2021-03', '3/4', '10:30', '9 am', 'MAR1', '1-Sept', '2021年3月', 'True', '#N/A'];
  const texts = [
    '20210345',
    's0001',
    '12E3X',
    'E123',
    '12A',
    'April',
    'May Li 2',
    'a1@example.edu',
  ];
  expect([...numbers, ...others, ...texts].filter(isMarked)).toEqual([...numbers, ...others]);
});

test('any text is one cell, and never begins a formula', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@"\',; \t\r\nø王1'), minLength: 1 });
  const property = fc.property(text, (name) => {
    const [, quoted] = /^\uFEFF"((?:[^"]|"")*)",1\r\n$/.exec(writeCsv([[name, 1]], ','));
    const cell = quoted.replaceAll('""', '"');
    expect([name, `'${name}`]).toContain(cell);
    expect(cell).not.toMatch(/^\s*[=+\-@]/);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['Since.', []],
  [' ', ['Unexplained']],
])('a project whose justification is %j has the notes %j', (answer, labels) => {
  const project = { ...exercise, milestones: [], questions: ['Why?'] };
  const work = {
    project: 'a/b',
    revision: 'r1',
    files: { 'main.ts': 'play();' },
    writing: [{ question: 'Why?', answer }],
  };
  const { path, handIn } = file('Ada', '');
  const [{ notes }] = sheetOf([{ path, handIn: { ...handIn, projects: [work] } }], {
    exercises: [project],
    known: ['a/b'],
    findings: {},
  });
  expect(notes.map(({ label }) => label)).toEqual(labels);
});
