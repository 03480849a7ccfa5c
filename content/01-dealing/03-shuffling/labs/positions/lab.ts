import { face } from '#lib/cards/notation.ts';
import {
  type Counts,
  decimal,
  type Figure,
  type Lab,
  type Mark,
  percent,
  several,
  sum,
} from 'faceup/lab';
import { chanceOfATie } from '../../chances.ts';
import {
  DEALS,
  describe,
  replayDeal,
  SHUFFLE,
  SHUFFLING,
  weights,
} from '../common/controls.ts';
import { DECK_SIZE, newDeck } from '../common/deck.ts';

const CARDS = newDeck().map(face);
const POSITIONS = CARDS.map((_, n) => String(n + 1));

function cell(from: number, to: number, counts: Counts): Mark {
  const key = `${from} ${to}`;
  const value = counts.share(key) * DECK_SIZE;
  return {
    label: `${CARDS[from]} to position ${POSITIONS[to]}`,
    value,
    text: `${decimal(value, 2)}×`,
    trial: counts.trial(key),
  };
}

function extreme(label: string, mark: Mark, counts: Counts): Figure {
  return {
    label,
    measured: counts.trials
      ? `${mark.text} (${mark.label})`
      : undefined,
    trial: mark.trial,
  };
}

/** Even a fair shuffle strays from 1, by less as the deals mount up. */
function stray(marks: Mark[], deals: number): Figure {
  const label = 'Typical distance from 1×';
  if (deals === 0) return { label };
  const squares = marks.map(({ value }) => (value - 1) ** 2);
  const byChance = Math.sqrt((DECK_SIZE - 1) / deals);
  return {
    label,
    measured: decimal(Math.sqrt(sum(squares) / marks.length), 3),
    known: { text: decimal(byChance, 3), source: 'by chance alone' },
  };
}

function ties(counts: Counts, heaviest: number): Figure {
  return {
    label: 'Deals in which two weights tie',
    measured: counts.trials ? percent(counts.share('tie')) : undefined,
    known: {
      text: percent(chanceOfATie(DECK_SIZE, heaviest)),
      source: 'exact',
    },
    trial: counts.trial('tie'),
  };
}

export const lab: Lab = {
  ...SHUFFLING,
  title: 'Where each card ends up',
  question:
    'Shuffle 52 cards many times. Does every card reach every position equally often?',
  controls: [SHUFFLE, weights(1000, 100, 20, 10, 3), DEALS],
  sharesSeeds: true,

  report([{ counts }], settings) {
    const marks = CARDS.flatMap((_, from) =>
      POSITIONS.map((_, to) => cell(from, to, counts)),
    );
    const ranked = marks.toSorted((a, b) => b.value - a.value);
    const figures = [
      stray(marks, counts.trials),
      extreme('Most often', ranked[0], counts),
      extreme('Least often', ranked.at(-1)!, counts),
    ];
    if (settings.shuffle === 'weights') {
      figures.push(ties(counts, Number(settings.heaviest)));
    }
    return {
      plot: {
        kind: 'matrix',
        down: 'Card',
        across: 'Position after the shuffle',
        measures: 'How often, against a fair share',
        rows: CARDS,
        columns: POSITIONS,
        marks,
      },
      figures,
      conditions:
        `${describe(settings)}, ` +
        `${several(counts.trials || Number(settings.deals), 'deal')}, ` +
        'each from a new deck in order. 1× is a fair share: 1 deal in 52.',
    };
  },

  open: replayDeal,
};
