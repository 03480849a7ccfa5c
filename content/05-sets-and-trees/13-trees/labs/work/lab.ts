import {
  decimal,
  type Figure,
  type Lab,
  type Line,
  numberChoices,
  type Result,
  type Settings,
  several,
} from 'faceup/lab';
import { dealOf, sizesFor } from './deals.ts';

const JOB = './job/main.ts';

const RULE =
  'Work is the steps run inside the method and its comparator, plus ' +
  'each array element that a built-in such as splice moves for them.';

function line({ series, counts }: Result, settings: Settings): Line {
  const sizes = sizesFor(settings).slice(0, counts.trials);
  const isTotal = settings.show === 'total';
  const marks = sizes.map((size) => {
    const work =
      counts.amount(`steps ${size}`) + counts.amount(`moved ${size}`);
    const value = isTotal ? work : work / size;
    return {
      x: size,
      label: `${series!.label}, ${size} cards`,
      value,
      text: decimal(value, isTotal ? 0 : 1),
      trial: { example: size, series: series!.value },
    };
  });
  return { label: series!.label, marks };
}

function atLargest(
  { series, counts }: Result,
  settings: Settings,
): Figure {
  const size = sizesFor(settings).at(-1)!;
  const label = `${series!.label}, all ${size} cards`;
  if (!counts.trial(`steps ${size}`)) return { label };
  const steps = several(counts.amount(`steps ${size}`), 'step');
  const moved = decimal(counts.amount(`moved ${size}`));
  return {
    label,
    measured: `${steps} + ${moved} moved`,
    trial: { example: size, series: series!.value },
  };
}

function describeJob({ job, deal, seed }: Settings): string {
  const order =
    deal === 'sorted' ? 'lowest first' : `by shuffle ${seed}`;
  return (
    `The cards are different numbers, dealt ${order}. All are added, ` +
    `and then each is found. Only ${job} is counted.`
  );
}

export const lab: Lab = {
  title: 'Three ways to hold a hand',
  question:
    'Add some cards, and find each again. How does the work grow with the size of the hand?',
  controls: [
    {
      name: 'job',
      label: 'Count',
      choices: [
        { value: 'find', label: 'Finding' },
        { value: 'add', label: 'Adding' },
      ],
    },
    {
      name: 'deal',
      label: 'Deal',
      choices: [
        { value: 'shuffled', label: 'Shuffled' },
        { value: 'sorted', label: 'Sorted' },
      ],
    },
    {
      name: 'seed',
      label: 'Shuffle',
      choices: numberChoices(1, 2, 3, 4, 5),
      when: { deal: 'shuffled' },
    },
    {
      name: 'largest',
      label: 'Largest hand',
      choices: numberChoices(52, 520),
    },
    {
      name: 'show',
      label: 'Show',
      choices: [
        { value: 'each', label: 'Work for each card' },
        { value: 'total', label: 'All the work' },
      ],
    },
  ],
  series: [
    {
      value: 'plain',
      label: 'Plain array',
      file: './rivals/plain-array.ts',
      exports: { SearchTree: 'PlainArray' },
    },
    {
      value: 'sorted',
      label: 'Sorted array',
      file: './rivals/sorted-array.ts',
      exports: { SearchTree: 'SortedArray' },
    },
    { value: 'tree', label: 'Search tree' },
    { value: 'yours', label: 'Your tree', exercise: 'search-tree' },
  ],
  replaces: '../../programs/support/search-tree.ts',
  countsSteps: true,
  programs: [JOB],

  report(results, settings) {
    return {
      plot: {
        kind: 'lines',
        across: 'Cards',
        measures:
          settings.show === 'total' ? 'Work' : 'Work for each card',
        xs: sizesFor(settings),
        lines: results.map((result) => line(result, settings)),
      },
      figures: results.map((result) => atLargest(result, settings)),
      conditions: `${describeJob(settings)} ${RULE}`,
    };
  },

  open(example, settings) {
    const size = Number(example);
    return {
      program: JOB,
      label: `Adding ${size} cards, and finding each`,
      input: { deal: dealOf(size, settings) },
      panes: ['source', 'objects'],
    };
  },
};
