import { position } from '#lib/cards/notation.ts';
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
import { sizesFor, twoHands } from './jobs.ts';

const EMPTYING = './emptying/main.ts';
const WAR = '#lib/games/war/machine.ts';

const RULE =
  'Work is the steps run inside the pile’s methods, plus each array ' +
  'element that a built-in such as shift moves or copies for them.';

function line({ series, counts }: Result, settings: Settings): Line {
  const sizes = sizesFor(settings).slice(0, counts.trials);
  const isTotal = settings.show === 'total';
  const marks = sizes.map((size) => {
    const work =
      counts.amount(`steps ${size}`) + counts.amount(`moved ${size}`);
    const value = isTotal
      ? work
      : work / counts.amount(`turns ${size}`);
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
  const isKnown = series!.value === 'array' && settings.job === 'empty';
  const allMoved = decimal((size * (size - 1)) / 2);
  const figure = {
    label: `${series!.label}, ${size} cards`,
    known: isKnown
      ? { text: `${allMoved} moved`, source: 'exact' }
      : undefined,
  };
  if (!counts.trial(`turns ${size}`)) return figure;
  const steps = several(counts.amount(`steps ${size}`), 'step');
  const moved = decimal(counts.amount(`moved ${size}`));
  return {
    ...figure,
    measured: `${steps} + ${moved} moved`,
    trial: { example: size, series: series!.value },
  };
}

function describeJob({ job, seed }: Settings): string {
  if (job === 'empty') return 'Each pile is emptied from the top.';
  return (
    `At each size, every pile plays the same game (deal ${seed}) with ` +
    'the lowest ranks, by the source’s rules: two cards staked, ' +
    'loser’s card first, pots shuffled, aces high.'
  );
}

export const lab: Lab = {
  title: 'Same interface, different cost',
  question:
    'Give each kind of pile the same job. How does its work grow with its size?',
  controls: [
    {
      name: 'job',
      label: 'Job',
      choices: [
        { value: 'empty', label: 'Empty the pile' },
        { value: 'war', label: 'One game of War' },
      ],
    },
    {
      name: 'largest',
      label: 'Largest pile',
      choices: numberChoices(52, 520),
      when: { job: 'empty' },
    },
    {
      name: 'seed',
      label: 'Deal',
      choices: numberChoices(1, 2, 3, 4, 5),
      when: { job: 'war' },
    },
    {
      name: 'show',
      label: 'Show',
      choices: [
        { value: 'total', label: 'All the work' },
        { value: 'each', label: 'Work for each card or round' },
      ],
    },
  ],
  series: [
    { value: 'array', label: 'Array' },
    {
      value: 'linked',
      label: 'Linked list',
      file: '../../programs/piles/linked-pile.ts',
      exports: { Pile: 'LinkedPile' },
    },
    {
      value: 'ring',
      label: 'Ring buffer',
      file: '../../programs/piles/ring-pile.ts',
      exports: { Pile: 'RingPile' },
    },
    { value: 'yours', label: 'Your pile', exercise: 'pile/pile' },
    {
      value: 'your linked',
      label: 'Your linked pile',
      exercise: 'linked-pile',
    },
    {
      value: 'your ring',
      label: 'Your ring buffer',
      exercise: 'ring-buffer',
    },
  ],
  replaces: '#lib/games/war/pile.ts',
  iterate: ['Pile', 'LinkedPile', 'RingPile'],
  countsSteps: true,
  programs: [EMPTYING, WAR],

  report(results, settings) {
    const turn = settings.job === 'war' ? 'round' : 'card';
    return {
      plot: {
        kind: 'lines',
        across: 'Cards',
        measures:
          settings.show === 'total' ? 'Work' : `Work for each ${turn}`,
        xs: sizesFor(settings),
        lines: results.map((result) => line(result, settings)),
      },
      figures: results.map((result) => atLargest(result, settings)),
      conditions: `${describeJob(settings)} ${RULE}`,
    };
  },

  open(example, { job, seed }) {
    const size = Number(example);
    if (job === 'empty') {
      return {
        program: EMPTYING,
        label: `Emptying a pile of ${size} cards`,
        input: { size },
        panes: ['source', 'objects', 'output'],
      };
    }
    return {
      program: WAR,
      label: `War with ${size} cards`,
      values: { seed, hands: position(twoHands(size, Number(seed))) },
    };
  },
};
