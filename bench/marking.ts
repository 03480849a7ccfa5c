import type { Page } from '@playwright/test';
import { exerciseFolders } from '#lib/course/exercises/folder.ts';
import { writeZip } from '#lib/progress/zip.ts';
import { writeHandIn } from '#lib/progress/hand-in.ts';
import { onSite } from './site.ts';

const EXERCISES = [
  'cards/equals',
  'cards/full-deck',
  'dealing/deal',
  'shuffling/fair-shuffle',
  'pile/pile',
];

export interface MarkingFigures {
  readonly handIns: number;
  readonly answers: number;
  /** From choosing the zip to the finished table, the compiler's start included. */
  readonly seconds: number;
}

const isRight = (student: number, exercise: number): boolean => (student + exercise) % 3 > 0;

/** Two answers in three are right, and the rest make the exercise's typical mistakes in turn. */
function classOf(count: number): [name: string, text: string][] {
  const folders = exerciseFolders().filter(({ id }) => EXERCISES.includes(id));
  const pools = folders.map((folder) => ({
    exercise: folder.id,
    right: [folder.read('solution.ts'), folder.read('other.ts')],
    wrong: Object.keys(folder.spec.mistakes).flatMap((name) => folder.versionsOf(name)),
  }));
  return Array.from({ length: count }, (_, student) => {
    const answers = pools.map(({ exercise, right, wrong }, index) => {
      const pool = isRight(student, index) ? right : wrong;
      // Equal answers are tested only once, so each is made different.
      const code = `${pool[Math.floor(student / 3) % pool.length]}\nconst sample = ${student};\n`;
      return { exercise, revision: '', code };
    });
    const name = `Sample ${student}`;
    return [`${name}/hand-in.json`, writeHandIn({ name, studentId: '', savedAt: 0, answers })];
  });
}

async function markOn(page: Page, handIns: number): Promise<MarkingFigures> {
  const buffer = Buffer.from(await (await writeZip(classOf(handIns))).arrayBuffer());
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose files' }).click();
  const chooser = await choosing;

  const start = performance.now();
  await chooser.setFiles({ name: 'class.zip', mimeType: 'application/zip', buffer });
  await page.getByRole('button', { name: 'Mark', exact: true }).click();
  await page.locator('[role=status]', { hasText: /finished|left to test/ }).waitFor({ timeout: 0 });
  const seconds = (performance.now() - start) / 1000;

  const marks = await page.locator('td button').allTextContents();
  const expected = (at: number): RegExp =>
    isRight(Math.floor(at / EXERCISES.length), at % EXERCISES.length) ? /^Passed/ : /^\d+ of/;
  if (marks.length !== handIns * EXERCISES.length) throw new Error('Some answers have no mark.');
  const wrong = marks.findIndex((mark, at) => !expected(at).test(mark));
  if (wrong >= 0) throw new Error(`Answer ${wrong} was marked "${marks[wrong]}".`);
  return { handIns, answers: marks.length, seconds };
}

/** Marks a class on the built site in Chromium. */
export function benchMarking(handIns = 200): Promise<MarkingFigures> {
  return onSite('marking/', (page) => markOn(page, handIns));
}
