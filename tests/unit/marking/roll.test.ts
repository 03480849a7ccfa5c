import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cellsOf, pointCells, writeCsv } from '#lib/marking/csv.ts';
import { writeFeedback } from '#lib/marking/feedback.ts';
import { readFile } from '#lib/marking/intake.ts';
import { readMarking, writeMarking } from '#lib/marking/marking-file.ts';
import { NAMESAKES } from '#lib/marking/roll.ts';
import { sheetOf } from '#lib/marking/sheet.ts';
import { namesAgree, uploadersOf } from '#lib/marking/uploader.ts';
import { assignment, brief, DUE, exercise, file, mark, scheme, unreadable } from './class.ts';

test.each([
  ['submissions.zip/onesample_41_900_work.json', 'Canvas 41 onesample'],
  ['onesample_LATE_41_900_work_7_8_x.json', 'Canvas 41 onesample late'],
  ['one--sample_late_41_900_work.json', 'Canvas 41 one--sample late'],
  ['12345_41_900_work.json', 'Canvas 41 12345'],
  ['anon_41_900_work.json', 'Canvas 41 '],
  ['anon_LATE_41_900_work.json', 'Canvas 41  late'],
  ['LATE_anon_x7Kq2_900_work.json', 'Canvas x7Kq2  late'],
  ['onesample_41_text.html', 'Canvas 41 onesample'],
  ['all.zip/onesample_41_900_mine.zip/twosample_42_901_work.json', 'Canvas 41 onesample'],
  ['all.zip/Sample One_7_assignsubmission_file/work.json', 'Moodle 7 Sample One'],
  ['Sample One_7_assignsubmission_file_/twosample_42_901_work.json', 'Moodle 7 Sample One'],
  ['Sample One_7_assignsubmission_file_work_1_2_3.json', 'Moodle 7 Sample One'],
  ['Sample One_7_assignsubmission_onlinetext/onlinetext.html', 'Moodle 7 Sample One'],
  ['faceup-hand-in-Sample.json', undefined],
  ['work_2030_12_31.json', undefined],
  ['class_1_2_spring/work.json', undefined],
])('%s was uploaded by %s', (path, expected) => {
  const [by] = uploadersOf([unreadable(path)]).values();
  expect(by && `${by.system} ${by.id} ${by.name}${by.isLate ? ' late' : ''}`).toBe(expected);
});

test('a class’s zip that is named like an upload is not one student', () => {
  const lines = mark([
    file('INF_101_2_Week.zip/Sample A_7_assignsubmission_file/w.json', 'Sample A', 4),
    file('INF_101_2_Week.zip/Sample B_8_assignsubmission_file/w.json', 'Sample B', 0),
  ]);
  expect(brief(lines)).toEqual([
    ['Sample A', 10],
    ['Sample B', 0],
  ]);
});

test.each([
  ['Sámple Søren', 'sørensample', true],
  ['Sample M. One', 'onesample', true],
  ['Sample One', 'Sample Middle One', true],
  ['王小明', '小明 王', true],
  ['Sample One', 'twosample', false],
  ['???', 'twosample', false],
])('%s agrees with %s: %s', (typed, uploaded, agrees) => {
  expect(namesAgree(typed, uploaded)).toBe(agrees);
});

test('points are the share of the tests that the starter fails, and a starter is no answer', () => {
  const answers = [0, 1, 2, 3, 4, ` ${exercise.starter.text}\r\n`, '', 'not tested'];
  const files = answers.map((passes, n) => file(`${n}.json`, `Sample ${n}`, passes));
  const lines = mark(files);
  expect(lines.map(({ grade }) => grade.given)).toEqual([0, 0, 3.33, 6.66, 10, 0, 0, null]);
  expect(lines.slice(5, 7).map(({ marks }) => marks[0].standing)).toEqual(['missing', 'missing']);
  const whole = mark(files, { set: { ...assignment, partialCredit: false } });
  expect(whole.map(({ grade }) => grade.given)).toEqual([0, 0, 0, 0, 10, 0, 0, null]);
});

test('a student has one line, by who uploaded, and their last upload counts', () => {
  const files = [
    file('asample_1_10_w.json', 'Sample A', 4, { savedAt: DUE - 1 }),
    file('asample_LATE_1_20_w.json', 'Sample A', 2),
    file('bsample_2_11_w.json', 'Sample A', 4),
    unreadable('csample_3_12_w.json'),
    file('dsample_4_13_w.json', 'Sample D', 4, { savedAt: DUE + 1 }),
    unreadable('dsample_4_14_w.json'),
    file('Sample E_5_assignsubmission_file/w.json', 'e sample', 4, { savedAt: DUE + 1 }),
    unreadable('stray.json'),
  ];
  const expected = [
    ['bsample', 10, 'Other name'],
    ['csample', null, 'Corrupt'],
    ['Sample A', 3.33, 'Late', 'Attempts'],
    ['Sample D', 10, 'Late?', 'Unreadable attempt'],
    ['Sample E', 10, 'Late'],
    ['', null, 'Corrupt'],
  ];
  expect(brief(mark(files))).toEqual(expected);
  expect(brief(mark([...files.toReversed(), ...files]))).toEqual(expected);
  // The CSV keeps its row for each file, and a copy from another uploader is no duplicate.
  const csv = cellsOf(sheetOf(files, scheme), [exercise]);
  expect(csv).toHaveLength(files.length + 1);
  expect(csv.find((row) => row.at(-1) === 'bsample_2_11_w.json')[2]).toBe(1);
});

test('the lecturer can count an earlier attempt, or part namesakes', () => {
  const files = [file('old.json', 'Sample', 4, { savedAt: 1 }), file('new.json', 'sample', 0)];
  const [{ key, attempts }] = mark(files);
  expect(brief(mark(files))).toEqual([['sample', 0, 'Attempts']]);
  expect(brief(mark(files, { choices: { [key]: attempts[1].id } }))).toEqual([
    ['Sample', 10, 'Attempts'],
  ]);
  expect(brief(mark(files, { choices: { [key]: NAMESAKES } }))).toEqual([
    ['sample', 0],
    ['Sample', 10],
  ]);
});

test('a file for another assignment neither hides the right one nor counts as 0', () => {
  const other = {
    assignment: 'week-2',
    savedAt: DUE - 1,
    answers: [{ exercise: 'c/d', revision: '', code: 'x' }],
  };
  const lines = mark([
    file('1.json', 'Sample A', 4, { assignment: 'week-1' }),
    file('2.json', 'Sample A', 0, other),
    file('3.json', 'Sample B', 0, other),
  ]);
  expect(brief(lines).map((line) => line.slice(0, 3))).toEqual([
    ['Sample A', 10],
    ['Sample B', null, 'Other assignment'],
  ]);
});

test('anonymous grading shows no typed name', () => {
  const lines = mark([
    file('anon_41_900_faceup-Sample-A.json', 'Sample A', 4, { studentId: 's1' }),
    file('Participant_7_assignsubmission_file/Sample-B.json', 'Sample B', 4),
  ]);
  expect(brief(lines)).toEqual([
    ['Participant 7', 10],
    ['Student 41', 10],
  ]);
  expect(
    JSON.stringify([pointCells(lines, assignment), lines.map((line) => writeFeedback(line))]),
  ).not.toMatch(/Sample|s1/);
});

test('a changed mark stands in for the tests’, and says when its file has been replaced', () => {
  const changes = {
    A: { points: { 'a/b': 7.5 }, comment: '=Nearly.' },
    B: { total: 4, attempt: 'an earlier file' },
    c: { total: 2 },
  };
  const lines = mark([file('a.json', 'A', 2), file('b.json', 'B', 4), unreadable('c_3_9_w.json')], {
    changes,
  });
  expect(brief(lines)).toEqual([
    ['A', 7.5, 'Changed'],
    ['B', 4, 'Look again'],
    ['c', 2, 'Corrupt', 'Changed'],
  ]);
  expect(writeCsv(pointCells(lines, assignment), ';').split('\r\n')[1]).toBe(
    `"A";;;7,5;10;7,5;"'=Nearly.";"Changed: You changed this mark."`,
  );
});

test('feedback has the points and the comment, and keeps private tests and notes back', () => {
  const [line] = mark([file('b_2_9_w.json', 'Sample Other', 3)], {
    changes: { b: { comment: 'Mind the edge.' } },
  });
  expect(writeFeedback(line)).toBe(`Feedback for b (Canvas 2)
Points: 6.66 of 10.

Mind the edge.

Sum: 3 of 4 tests
  Points: 6.66 of 10. The starter passes 1 test, so points begin above that.
  ✓ one
  ✓ two
  ✓ three
  Private tests passed: 0 of 1.
`);
  expect(writeFeedback(line, { namesPrivateTests: true })).toContain(
    '✗ secret\n      The secret case',
  );
});

test('saved marking opens whole, a misread file included', () => {
  const text = readFileSync('tests/fixtures/formats/hand-in-1.json', 'utf8');
  const misread = readFile('latin.json', Buffer.from(text.replace('Sample', 'Søren'), 'latin1'));
  const project = readFile('p.json', readFileSync('tests/fixtures/formats/hand-in-2.json'));
  const work = {
    assignment: 'week-1',
    exercises: ['a/b'],
    received: [file('a.json', 'A', 2), unreadable('b.json'), project, misread],
    decisions: {
      'week-1': {
        changes: { a: { points: { 'a/b': 0 }, comment: 'Søren\n王' } },
        choices: { a: 'x' },
      },
    },
  };
  const opened = readMarking(Buffer.from(writeMarking(work)));
  expect({ ...opened, received: opened.received.slice(0, 3) }).toEqual({
    ...work,
    received: work.received.slice(0, 3),
  });
  expect([...opened.received[3].misread.bytes]).toEqual([...misread.misread.bytes]);
  expect(readFile('m.json', Buffer.from(writeMarking(work))).message).toBe(
    'This is a marking file, not a hand-in.',
  );
});

test('version 1 of the marking file still gives its marks', () => {
  const { received, decisions } = readMarking(
    readFileSync('tests/fixtures/formats/marking-1.json'),
  );
  const { changes, choices } = decisions['week-1'];
  const lines = mark(received, { choices });
  expect(lines.map((line) => [line.path, changes[line.key]?.attempt === line.counted.id])).toEqual([
    ['submissions.zip/onesample_41_900_old.json', true],
    ['Sample Two.json', true],
    ['cut.json', false],
  ]);
});

test('a file that came by mail can be given to the student whose upload is unreadable', () => {
  const files = [unreadable('onesample_41_900_w.json'), file('mail.json', 'Sample One', 4)];
  const [upload, mail] = mark(files);
  const lines = mark(files, { choices: { [mail.key]: upload.key } });
  expect(brief(lines)).toEqual([['Sample One', 10, 'Other file']]);
  expect(lines[0].counted.uploader).toMatchObject({ id: '41', attachment: '900' });
});
