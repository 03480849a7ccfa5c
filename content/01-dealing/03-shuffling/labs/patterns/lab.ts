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
import {
  DEALS,
  describe,
  replayDeal,
  SHUFFLE,
  SHUFFLING,
  weights,
} from '../common/controls.ts';
import { exactChances } from './patterns.ts';

const EXACT = exactChances();
const PATTERNS = [...EXACT.keys()];
const COMMON = PATTERNS.slice(0, 10);
const RARE = PATTERNS.slice(COMMON.length);

function bar(label: string, patterns: string[], counts: Counts): Mark {
  const value = sum(patterns.map((pattern) => counts.share(pattern)));
  const exact = sum(patterns.map((pattern) => EXACT.get(pattern)!));
  return {
    label,
    value,
    text: percent(value),
    expected: { value: exact, text: percent(exact, 4) },
    trial: patterns
      .map((pattern) => counts.trial(pattern))
      .find(Boolean),
  };
}

function common(pattern: string, counts: Counts): Figure {
  const { text, expected, trial } = bar(pattern, [pattern], counts);
  return {
    label: `Hands that are ${pattern}`,
    measured: counts.trials ? text : undefined,
    known: { text: expected!.text, source: 'exact' },
    trial,
  };
}

function rarest(counts: Counts): Figure {
  const label = 'Rarest pattern dealt';
  const pattern = PATTERNS.findLast((pattern) =>
    counts.amount(pattern),
  );
  if (!pattern) return { label };
  return {
    label,
    measured: `${pattern}, 1 in ${decimal(1 / counts.share(pattern))}`,
    known: {
      text: `1 in ${decimal(1 / EXACT.get(pattern)!)}`,
      source: 'exact',
    },
    trial: counts.trial(pattern),
  };
}

export const lab: Lab = {
  ...SHUFFLING,
  title: 'Hand patterns',
  question:
    'How do the suits of a 13-card hand split, and would a player notice a bad shuffle?',
  controls: [SHUFFLE, weights(1000, 100, 20, 10, 3), DEALS],
  sharesSeeds: true,

  report([{ counts }], settings) {
    const marks = COMMON.map((pattern) =>
      bar(pattern, [pattern], counts),
    );
    return {
      plot: {
        kind: 'bars',
        across: 'Pattern',
        measures: 'Hands',
        expects: 'Exact, if fair',
        marks: [...marks, bar('Others', RARE, counts)],
      },
      figures: [
        ...COMMON.slice(0, 4).map((pattern) => common(pattern, counts)),
        rarest(counts),
      ],
      conditions:
        `${describe(settings)}, ` +
        `${several(counts.trials || Number(settings.deals), 'deal')}, ` +
        'each from a new deck in order. The hand is the first 13 cards, ' +
        'and its pattern is its suits’ lengths, longest first.',
    };
  },

  open: replayDeal,
};
