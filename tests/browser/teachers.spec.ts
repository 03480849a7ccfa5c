import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { button } from './support/editor.ts';
import { openLive, pickFiles, savedFile } from './support/files.ts';
import { addHomework, ASSIGNMENTS, wordsIn } from './support/homework.ts';
import { test } from './support/host.ts';
import { installPacked } from './support/packed.ts';
import { expect } from './support/test.ts';

let folder, faceup;
const at = (path) => join(folder, 'mine/content', path);
const configure = (settings) =>
  fs.writeFileSync(at('course.config.ts'), `export const course = { title: 'T',\n${settings} };`);

test.beforeEach(async () => {
  test.setTimeout(900_000);
  folder = fs.mkdtempSync(join(tmpdir(), 'faceup-'));
  faceup = await installPacked(folder);
  await faceup('new', 'mine');
  addHomework(join(folder, 'mine'));
  configure(ASSIGNMENTS);
});
test.afterEach(() => fs.rmSync(folder, { recursive: true }));

// It passes the tests that students see, and no private one.
const HAND_IN = JSON.stringify({
  ...{ format: 'faceup-hand-in', version: 2, name: 'Sample One', assignment: 'week-1' },
  savedAt: '2030-01-31T09:00:00Z',
  answers: [
    {
      exercise: 'homework/total',
      revision: '',
      code: 'export const total = (all) => all.reduce((a, b) => a + b, 0);',
    },
  ],
  projects: [
    {
      ...{ project: 'homework/counter', revision: '', before: [], writing: [], diagram: [] },
      files: { 'main.ts': 'export const newCounter = () => ({ next: () => 1, reset() {} });' },
    },
  ],
});

async function mark(page, host) {
  await openLive(page, `${host.url}marking/`);
  await pickFiles(page, 'Choose files', { 'onesample_41_900_w.json': HAND_IN });
  await expect(page.getByText('10 points in all.')).toBeVisible();
  await page.getByRole('button', { name: 'Mark', exact: true }).click();
  await expect(page.getByText('Marking is finished.')).toBeVisible({ timeout: 90_000 });
}

test('only the teachers’ site has the secrets, and marks by them @long', async ({ page, host }) => {
  expect(await faceup('check', 'mine')).toMatchObject({ code: 0, stderr: '' });
  expect((await faceup('build', 'mine', '--teachers')).stdout).toContain('Do not publish it');
  host.folder = join(folder, 'mine/build');
  expect(wordsIn(host.folder)).toEqual(
    expect.arrayContaining(
      ['Sum', 'Edit', 'Other', 'Wrong', 'Refunds', 'Title', 'Model', 'Milestone'].map(
        (word) => `secret${word}`,
      ),
    ),
  );
  await mark(page, host);
  await expect(page.getByText('This is the teachers’ site. Do not publish it')).toBeVisible();
  await expect(page.getByRole('row').last()).toContainText(/6 of 10.*2 of 3 tests\s*2 of 3 tests/);
  await page.getByRole('table').getByRole('button', { name: 'Sample One' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/secretTitle\s+\(private\).*secretMilestone\s+\(private\)/s);
  expect(`${await savedFile(page, 'Save feedback')}`).not.toContain('secret');
  await button(dialog, 'Open in the debugger').first().click();
  await expect(dialog.getByRole('slider', { name: 'Timeline' })).toBeVisible();
  await savedFile(page, 'Save feedback');
  await page.keyboard.press('Escape');
  await savedFile(page, 'Save marking');

  // The same folder and caches serve for the students' site.
  expect(await faceup('build', 'mine')).toMatchObject({ code: 0, stderr: '' });
  expect(wordsIn(host.folder)).toEqual(['publicLabel']);
  await mark(page, host);
  await expect(page.getByRole('alert')).toContainText('lacks this assignment’s private tests');
  await button(page, 'Save for Canvas').click();
  await expect(page.getByText('These marks leave out the private tests.')).toBeVisible();
});

test('a lesson, program or component that would give a secret away stops the build @long', async () => {
  const lesson = at('01-start/02-homework/index.svx');
  const text = fs.readFileSync(lesson, 'utf8');
  const uses = [
    '<Snippet of="exercises/total/solution.ts" />',
    '[The tests](exercises/total/private-tests.ts)',
    `<script>import { total } from './exercises/total/other.ts';</script>\n\n{total([1])}`,
    `<script>import code from './projects/counter/model/main.ts?raw';</script>\n\n{code}`,
  ];
  for (const use of uses) {
    fs.writeFileSync(lesson, `${text}\n${use}\n`);
    const { code, stderr } = await faceup('build', 'mine');
    expect([code, stderr], use).toEqual([
      1,
      expect.stringMatching(/index\.svx:\d+: This would give students/),
    ]);
  }
  fs.writeFileSync(lesson, text);
  fs.writeFileSync(
    at('01-start/01-first/programs/leak.ts'),
    "import '../../02-homework/exercises/total/solution.ts';",
  );
  expect((await faceup('build', 'mine')).stderr).toContain('leak.ts:1: This would give students');
  expect(fs.existsSync(join(folder, 'mine/build'))).toBe(false);
});

test('a copy of a withheld solution is warned of, and a faulty assignment is named @long', async () => {
  fs.mkdirSync(at('01-start/02-homework/programs'));
  fs.cpSync(
    at('01-start/02-homework/exercises/total/solution.ts'),
    at('01-start/02-homework/programs/copy.ts'),
  );
  expect(await faceup('check', 'mine')).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(
      /^Warning: students can read \S+copy.ts, which has 4 of the 4 lines/,
    ),
  });
  const faults = {
    '"due" is not a date with a time and a zone': ['2030-02-01T12:00Z', '2030-02-30T12:00Z'],
    'There is no exercise or project "homework/totl"': ['homework/total', 'homework/totl'],
    '"points" needs a number above 0': [': 4', ': -4'],
    'test-total tests the solution of homework/total, which is withheld': [
      'homework/counter',
      'homework/test-total',
    ],
  };
  for (const [message, [old, wrong]] of Object.entries(faults)) {
    configure(ASSIGNMENTS.replace(old, wrong));
    const { code, stderr } = await faceup('check', 'mine');
    expect([code, stderr.slice(0, 27)]).toEqual([1, 'content/course.config.ts:3:']);
    expect(stderr).toContain(message);
  }
});
