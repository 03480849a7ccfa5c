import { position } from '#lib/cards/notation.ts';
import {
  agrees,
  type Counts,
  decimal,
  type Figure,
  type Lab,
  numberChoices,
  percent,
  type Settings,
  several,
} from 'faceup/lab';
import { DECKS, handsOf } from './decks.ts';
import { Lengths } from './lengths.ts';
import {
  describe,
  PUBLISHED_RULES,
  SOURCE_RULES,
  switchesOf,
} from './rules.ts';

const WAR = '#lib/games/war/machine.ts';

function published(text: string, settings: Settings): Figure['known'] {
  if (!agrees(settings, PUBLISHED_RULES)) return undefined;
  const url = 'https://github.com/tgvoskuilen/War-Simulator';
  return { text, source: 'War-Simulator', url };
}

function exactlyEndless(settings: Settings): Figure['known'] {
  const isKnown = agrees(settings, {
    deck: '6 cards of one suit',
    pickUp: 'loser first',
  });
  return isKnown
    ? { text: '10% (72 of 720)', source: 'exact' }
    : undefined;
}

function outlier(
  label: string,
  length: number | undefined,
  counts: Counts,
): Figure {
  const trial = counts.trial(String(length));
  const measured =
    trial && `${several(length!, 'round')} (seed ${trial.example})`;
  return { label, measured, trial };
}

function share(label: string, key: string, counts: Counts): Figure {
  const measured = counts.trials
    ? `${percent(counts.share(key))} (${several(counts.amount(key), 'game')})`
    : undefined;
  return { label, measured, trial: counts.trial(key) };
}

export const lab: Lab = {
  title: 'How long is a game of War?',
  question:
    'Change one rule and play thousands of deals. Do the games get longer, and do they all end?',
  controls: [
    {
      name: 'deck',
      label: 'Deck',
      choices: DECKS.map((deck) => ({ value: deck, label: deck })),
    },
    {
      name: 'stake',
      label: 'Stake',
      choices: numberChoices(1, 2, 3),
      initial: '2',
    },
    {
      name: 'pickUp',
      label: 'Pick-up order',
      choices: [
        { value: 'loser first', label: 'Loser’s card first' },
        { value: 'winner first', label: 'Winner’s card first' },
        { value: 'shuffled', label: 'Shuffled' },
      ],
    },
    {
      name: 'aces',
      label: 'Aces',
      choices: [
        { value: 'high', label: 'High' },
        { value: 'low', label: 'Low' },
      ],
    },
    {
      name: 'round',
      label: 'A second tie',
      choices: [
        { value: 'turn', label: 'Starts a new round' },
        { value: 'trick', label: 'Is the same round' },
      ],
    },
    {
      name: 'games',
      label: 'Games',
      choices: numberChoices(1000, 10_000, 100_000),
      initial: '10000',
    },
  ],
  presets: [
    { label: 'The source’s rules', settings: SOURCE_RULES },
    { label: 'The published rules', settings: PUBLISHED_RULES },
  ],
  sharesSeeds: true,
  programs: [WAR],

  report([{ counts }], settings) {
    const lengths = new Lengths(counts);
    const rounds = (average: number): string | undefined =>
      lengths.games ? `${decimal(average, 1)} rounds` : undefined;
    const games = Number(settings.games);
    const isPart = counts.trials > 0 && counts.trials < games;
    const seeds = isPart
      ? `${decimal(counts.trials)} of the seeds`
      : 'Seeds';
    return {
      plot: lengths.histogram(),
      figures: [
        {
          label: 'Mean',
          measured: rounds(lengths.mean),
          known: published('440 to 445', settings),
        },
        {
          label: 'Median',
          measured: rounds(lengths.median),
          known: published('330 to 335', settings),
        },
        outlier('Shortest', lengths.seen[0], counts),
        outlier('Longest', lengths.seen.at(-1), counts),
        {
          ...share('Endless', 'endless', counts),
          known: exactlyEndless(settings),
        },
        share('Won by player one', 'player one', counts),
      ],
      conditions:
        `Rules: ${describe(settings)}. ${seeds} 1 to ${decimal(games)}. ` +
        'Lengths are of the games that end.',
    };
  },

  open: (seed, settings) => {
    const { aces, ...input } = switchesOf(settings);
    const hands = position(handsOf(settings.deck, Number(seed)) ?? []);
    return {
      program: WAR,
      label: `War, seed ${seed}: ${describe({ ...settings, round: 'turn' })}`,
      values: { seed: String(seed), aces: aces!, hands },
      input,
    };
  },
};
