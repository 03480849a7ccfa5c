import { measuring, Meter } from 'faceup/lab';
import {
  exampleOf,
  HASH_NAMES,
  jobOf,
  SIZES,
  someCards,
} from './jobs.ts';
import { main as fillAndCheck, set } from './looking/main.ts';

const EXAMPLES = HASH_NAMES.flatMap((hash) =>
  SIZES.map((size) => exampleOf({ hash, size })),
);

export const main = measuring((_, tally, stepsSoFar) => {
  const meter = new Meter(stepsSoFar);
  tally.each(EXAMPLES, (example) => {
    const job = jobOf(example);
    fillAndCheck(job);
    // The set itself is watched, since a learner's has may be a field.
    meter.watch({ prototype: set }, ['has']);
    const { steps } = meter.workOf(() => {
      for (const card of someCards(job.size)) set.has(card);
    });
    tally.add(example, steps);
  });
});
