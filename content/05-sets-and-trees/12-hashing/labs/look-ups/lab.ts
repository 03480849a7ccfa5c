import { type Counts, decimal, type Lab, type Line } from 'faceup/lab';
import {
  exampleOf,
  HASH_LABELS,
  HASH_NAMES,
  type HashName,
  jobOf,
  SIZES,
} from './jobs.ts';

const LOOKING = './looking/main.ts';

function line(counts: Counts, hash: HashName): Line {
  const label = HASH_LABELS[hash];
  const marks = SIZES.flatMap((size) => {
    const example = exampleOf({ hash, size });
    const trial = counts.trial(example);
    const value = counts.amount(example) / size;
    const text = `${decimal(value, 1)} steps`;
    return trial
      ? [
          {
            x: size,
            label: `${label}, ${size} cards`,
            value,
            text,
            trial,
          },
        ]
      : [];
  });
  return { label, marks };
}

export const lab: Lab = {
  title: 'Four hashes, one set',
  question:
    'Fill a set, and ask it for each of its cards. How much work is one look-up?',
  controls: [
    {
      name: 'set',
      label: 'Set',
      choices: [
        { value: 'ours', label: 'Ours' },
        {
          value: 'four',
          label: 'Ours, never growing',
          file: './four-buckets.ts',
          exports: { BucketSet: 'FourBuckets' },
        },
        {
          value: 'yours',
          label: 'Your set',
          exercise: 'card-set',
          exports: { BucketSet: 'CardSet' },
        },
      ],
    },
  ],
  replaces: '../../programs/support/bucket-set.ts',
  countsSteps: true,
  programs: [LOOKING],

  report([{ counts }]) {
    const lines = HASH_NAMES.map((hash) => line(counts, hash));
    const largest = SIZES.at(-1);
    return {
      plot: {
        kind: 'lines',
        across: 'Cards',
        measures: 'Steps for each look-up',
        xs: SIZES,
        lines,
      },
      figures: lines.map(({ label, marks }) => {
        const mark = marks.find(({ x }) => x === largest);
        return {
          label: `${label}, ${largest} cards`,
          measured: mark?.text,
          trial: mark?.trial,
        };
      }),
      conditions:
        'The cards come from one shuffled deck. Work is the mean number of ' +
        'steps in a call of has, with those of the hash and of equals.',
    };
  },

  open(example) {
    const job = jobOf(example);
    return {
      program: LOOKING,
      label: `${HASH_LABELS[job.hash]}, ${job.size} cards`,
      input: job,
      atEnd: true,
      panes: ['objects'],
    };
  },
};
