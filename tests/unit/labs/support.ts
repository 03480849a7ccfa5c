import { readTask, standInsOf } from '#lib/course/labs/read.ts';
import { initialSettings, standIn } from '#lib/notebook/labs/choices.ts';
import { Counts } from '#lib/notebook/labs/counts.ts';
import { substitution } from '#lib/notebook/labs/built-lab.ts';
import { measure } from '#lib/notebook/labs/measure.ts';
import { checkoutSandbox } from '#lib/sandbox/disk.ts';

export const sandbox = await checkoutSandbox();

const tasks = new Map();

function taskOf(folder, options) {
  const key = JSON.stringify([folder, options]);
  if (!tasks.has(key)) tasks.set(key, readTask(`${folder}/measure.ts`, options));
  return tasks.get(key);
}

/** Measures as the page does. `answer` is a learner's code, and `series` the value of one series. */
export async function runLab(folder, changes = {}, { answer, series: value, workers } = {}) {
  const { lab } = await import(/* @vite-ignore */ `/${folder}/lab.ts`);
  const settings = { ...initialSettings(lab), ...changes };
  const series = lab.series?.find((choice) => choice.value === value);
  const choice = standIn(lab, settings, series);
  const overlay = answer
    ? { 'answer.ts': answer, ...substitution({ lab, folder }, 'answer.ts', choice) }
    : new Map(standInsOf(lab, folder)).get(choice?.file);
  const { program } = taskOf(folder, { overlay, countsSteps: lab.countsSteps || !!answer });
  let snapshot;
  const fault = await measure({
    sandbox,
    program,
    settings,
    workers,
    onSnapshot: (s) => (snapshot = s),
  });
  const counts = new Counts(snapshot);
  const report = lab.report([{ series, counts }], settings);
  const figures = Object.fromEntries(report.figures.map((figure) => [figure.label, figure]));
  const open = ({ example }) => lab.open(example, settings);
  return { ...report, figures, counts, fault, failed: snapshot?.failed, open };
}
