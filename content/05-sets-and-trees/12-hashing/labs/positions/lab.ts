import {
  decimal,
  type Figure,
  type Lab,
  type Line,
  numberChoices,
  type Result,
} from 'faceup/lab';
import { SIZES } from './sizes.ts';

const FILING = './filing/main.ts';

const SIX_CARDS =
  'The positions are picked at random, with no repeats, from all ' +
  'those of the two to the seven of clubs.';
const WHOLE_GAMES =
  'The positions are those of whole games, from seed 1 on: two cards ' +
  'staked, loser’s card first, pots shuffled, aces high.';
const RULE =
  'Each point is the mean number of calls of equals. Working out the ' +
  'hash is not counted.';

const labelOf = (hash: string, size: number): string =>
  `${hash}, ${decimal(size)} positions`;

function line({ series, counts }: Result): Line {
  const marks = SIZES.filter((size) => counts.trial(String(size))).map(
    (size) => {
      const value = counts.amount(String(size)) / size;
      return {
        x: size,
        label: labelOf(series!.label, size),
        value,
        text: `${decimal(value, 1)} compared`,
        trial: { example: size, series: series!.value },
      };
    },
  );
  return { label: series!.label, marks };
}

function figureAt(size: number, { label, marks }: Line): Figure {
  const mark = marks.find(({ x }) => x === size);
  return {
    label: labelOf(label, size),
    measured: mark?.text,
    trial: mark?.trial,
  };
}

export const lab: Lab = {
  title: 'Remembering positions',
  question:
    'Fill a set with positions, and ask it for each. How many must it compare to find one?',
  controls: [
    {
      name: 'cards',
      label: 'Cards',
      choices: numberChoices(6, 52),
    },
  ],
  series: [
    { value: 'size', label: 'Size of the first hand' },
    {
      value: 'sum',
      label: 'Sum of the first hand',
      file: './hand-sum.ts',
    },
    {
      value: 'mixed',
      label: 'Every card, in order',
      file: '../../exercises/position-hash/solution.ts',
    },
    { value: 'yours', label: 'Your hash', exercise: 'position-hash' },
  ],
  replaces: './hand-size.ts',
  programs: [FILING],

  report(results, { cards }) {
    const lines = results.map(line);
    return {
      plot: {
        kind: 'lines',
        across: 'Positions',
        measures: 'Compared in each look-up',
        xs: SIZES,
        lines,
      },
      figures: lines.map((one) => figureAt(SIZES.at(-1)!, one)),
      conditions: `${cards === '6' ? SIX_CARDS : WHOLE_GAMES} ${RULE}`,
    };
  },

  open(example, { cards }) {
    return {
      program: FILING,
      label: `A set of ${decimal(Number(example))} positions`,
      input: { cards: Number(cards), size: Number(example) },
      atEnd: true,
      panes: ['objects'],
    };
  },
};
