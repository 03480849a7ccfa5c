import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forCanvas } from '#lib/marking/lms/canvas.ts';
import { forMoodle } from '#lib/marking/lms/moodle.ts';
import { parseWorksheet, readWorksheet } from '#lib/marking/lms/worksheet.ts';
import { file, mark, unreadable } from './class.ts';
import { canvasGradebook, canvasRecipient, moodleRecipient, moodleWorksheet } from './importers.ts';

const POINTS = [0, 0, 3.33, 6.66, 10];

test('Canvas gives each mark and each feedback file to its uploader, and to nobody else', () => {
  const students = { 1: 'Sample A', 2: 'Sample B', 3: 'Sample C', 4: 'Sample D', 5: 'Sample E' };
  const lines = mark([
    file('asample_1_10_w.json', 'Points Possible', 4),
    file('asample_1_9_w.json', 'Sample A', 0),
    unreadable('bsample_2_11_w.json'),
    file('77_LATE_3_12_w_8_9.json', 'Sample D', 2),
    file('dropped_99_13_w.json', 'Sample E', 4),
    file('by-mail.json', 'Sample D', 4, { studentId: '4' }),
    file('anon_x7Kq2_14_w.json', 'Sample E', 4),
  ]);
  const { csv, feedback, remarks } = forCanvas(lines, 'Week 1, "lists"', 10);
  expect(canvasGradebook(csv, students, 'Week 1, "lists"')).toEqual({ 1: 10, 3: 3.33 });
  const owners = { 9: '1', 10: '1', 11: '2', 12: '3', 13: '99' };
  expect(
    feedback.map(([path, { counted }]) => [canvasRecipient(path, owners), counted.uploader.id]),
  ).toEqual(['3', '1', '2', '99'].map((id) => [id, id]));
  expect(remarks).toEqual([
    'Sample D (4) is left out: the file did not come from Canvas’s download.',
    'bsample (Canvas 2) has no mark, so none is written.',
    'Student x7Kq2 is left out: anonymous grading hides the id that Canvas’s import needs.',
  ]);
});

test('Canvas gets no row for an id under two names, and no column that it would drop', () => {
  const lines = mark([file('a_1_10_w.json', 'A', 4), file('b_1_11_w.json', 'B', 0)]);
  expect(forCanvas(lines, 'Week 1', 10)).toMatchObject({ marked: 0, feedback: [] });
  expect(() => forCanvas(lines, 'My Final Grade', 10)).toThrow(
    'Canvas ignores a column with "Final Grade"',
  );
});

const ENGLISH = {
  ...{
    id: 'Identifier',
    grade: 'Grade',
    modified: 'Last modified (grade)',
    comments: 'Feedback comments',
  },
  ...{ participant: 'Participant ', decimalMark: '.' },
};
const NORWEGIAN = {
  ...{
    id: 'Identifikator',
    grade: 'Karakter',
    modified: 'Sist endret (karakter)',
    comments: 'Kommentar',
  },
  ...{ participant: 'Deltaker ', decimalMark: ',' },
};

/** Each student is `[number, name, group, grade, comment]`. */
function worksheetOf(words, students, maximum = 10) {
  const header = [
    words.id,
    'Name',
    'Number',
    'Status',
    'Group',
    words.grade,
    'Most',
    'Open',
    'Sent',
    words.modified,
    words.comments,
  ];
  const rows = students.map(([id, name, group = '', grade = '', comment = '']) => [
    ...[words.participant + id, name, '', 'Sent', group, grade, `${maximum}${words.decimalMark}00`],
    ...['Yes', '31 Jan 2030, 09:00', '-', comment],
  ]);
  const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
  return [header, ...rows].map((row) => `${row.map(quoted).join(',')}\n`).join('');
}

const upload = (name, id) => `all.zip/${name}_${id}_assignsubmission_file/w.json`;

test.each([ENGLISH, NORWEGIAN])('Moodle takes back its worksheet, headed $id', (words) => {
  const students = [
    [7, "Sample O'A"],
    [8, 'Sample B'],
    [9, 'Sample C', '', '50', 'Kept, "as is".'],
    [10, '=Sample D'],
  ];
  const files = [
    file(upload('Sample OA', 7), 'Sample B', 2),
    unreadable(upload('Sample B', 8)),
    file(upload('=Sample D', 10), 'D', 4),
  ];
  const lines = mark(files, { changes: { 'Sample OA': { comment: 'a < b\n<script>' } } });
  const { csv, feedback, remarks } = forMoodle(
    lines,
    parseWorksheet(worksheetOf(words, students, 100)),
    10,
  );
  expect(moodleWorksheet(csv, words, 100)).toEqual({
    7: [33.3, '<p>a &#60; b<br>&#60;script&#62;</p>'],
    8: [null, ''],
    9: [50, 'Kept, "as is".'],
    10: [100, ''],
  });
  expect(csv).toContain(",'=Sample D,");
  expect(feedback.map(([path, { name }]) => [moodleRecipient(path), name])).toEqual([
    ['10', '=Sample D'],
    ['8', 'Sample B'],
    ['7', 'Sample OA'],
  ]);
  expect(remarks).toEqual([
    'Sample B (Moodle 8) has no mark, so none is written.',
    'Rows of the worksheet with no hand-in, left as they were: 1.',
    'Moodle marks out of 100, so the points out of 10 are scaled to that.',
  ]);
});

test('a group’s number is never taken for a student’s, nor is another worksheet’s', () => {
  const students = [
    [7, 'Sample A', 'Team 1'],
    [8, 'Sample B', 'Team 2'],
    [9, 'Sample C', 'Team 2'],
    [10, 'Li', 'Team 3'],
  ];
  const lines = mark([
    file(upload('Team 2', 7), 'Sample B', 4),
    file(upload('Sample Ali', 10), 'Sample Ali', 4),
  ]);
  const { csv, feedback, remarks } = forMoodle(
    lines,
    parseWorksheet(worksheetOf(ENGLISH, students)),
    10,
  );
  expect(Object.values(moodleWorksheet(csv, ENGLISH, 10)).map(([given]) => given)).toEqual([
    null,
    10,
    10,
    null,
  ]);
  expect(feedback).toEqual([]);
  expect(remarks[0]).toContain('Sample Ali (Moodle 10) is left out: no row of the worksheet');
});

test('whoever is missing or unreadable, and in whatever order, each mark stays with its student', () => {
  const fate = fc.oneof(fc.constantFrom('missing', 'unreadable'), fc.nat(4));
  const property = fc.property(
    fc.array(fate, { minLength: 1, maxLength: 12 }),
    fc.boolean(),
    (fates, isReversed) => {
      const ids = fates.map((_, at) => at + 1);
      const linesAt = (pathOf) => {
        const files = ids.flatMap((id, at) => {
          if (fates[at] === 'missing') return [];
          return fates[at] === 'unreadable'
            ? unreadable(pathOf(id))
            : file(pathOf(id), 'Same Name', fates[at]);
        });
        return mark(isReversed ? files.reverse() : files);
      };
      const expected = fates.map((each) => POINTS[each] ?? null);
      const students = ids.map((id) => [id, 'Same Name']);
      const canvas = forCanvas(
        linesAt((id) => `namesame_${id}_${100 - id}_w.json`),
        'W',
        10,
      );
      const taken = canvasGradebook(canvas.csv, Object.fromEntries(students), 'W');
      expect(ids.map((id) => taken[id] ?? null)).toEqual(expected);
      const moodle = forMoodle(
        linesAt((id) => upload('Same Name', id)),
        parseWorksheet(worksheetOf(ENGLISH, students)),
        10,
      );
      expect(
        Object.values(moodleWorksheet(moodle.csv, ENGLISH, 10)).map(([given]) => given),
      ).toEqual(expected);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a worksheet reads alike however it was saved, or says what is wrong with it', () => {
  const text = worksheetOf(ENGLISH, [
    [7, 'Sample Søren', '', '', 'At 10:30'],
    [8, 'Sample B', '', '', 'See 1.25'],
  ]);
  const read = (saved, encoding) => ({ ...readWorksheet(Buffer.from(saved, encoding)), text: '' });
  expect(read(text)).toMatchObject({ grade: 5, comments: 10, maximum: 10 });
  expect(read(`\uFEFF${text.replaceAll('","', '";"').replaceAll('\n', '\r\n')}`)).toEqual(
    read(text),
  );
  expect(read(`\uFEFF${text.replaceAll('","', '"\t"')}`, 'utf16le')).toEqual(read(text));
  expect(read(text.replace(/,"[^"]*"$/gm, '')).comments).toBeUndefined();
  expect(read(text.replaceAll('\n', ',Mine\n')).comments).toBe(10);
  expect(() => read(text, 'latin1')).toThrow('not in the UTF-8 encoding');
  expect(() => read(text.slice(0, -30))).toThrow('Row 3 of the worksheet is cut short');
  expect(() => read(text.replaceAll('10.00', 'Fail\nPass'))).toThrow('no maximum grade');
  expect(() => read('Name,Passed\nSample,1\n')).toThrow('not Moodle’s grading worksheet');
});

test('a change that was made for an earlier file is named as the marks are sent', () => {
  const lines = mark([file('a_1_10_w.json', 'A', 0)], {
    changes: { A: { total: 9, attempt: 'earlier' } },
  });
  expect(forCanvas(lines, 'Week 1', 10).remarks).toEqual([
    'A (Canvas 1): You changed this mark while another file counted. That still stands.',
  ]);
});
