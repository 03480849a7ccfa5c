import type { Term } from 'faceup/terms';

export const terms: Term[] = [
  {
    term: 'seed',
    meaning:
      'The number from which a generator works out all its random-looking numbers. The same seed gives the same numbers, and so the same game.',
    heading: 'chance-on-demand',
  },
  {
    term: 'fair shuffle',
    meaning:
      'A shuffle after which every order of the cards is exactly as likely as every other.',
    heading: 'swap-with-any',
    da: 'bland',
    no: 'stokke',
    zh: '随机打乱',
  },
  {
    term: 'path',
    meaning:
      'One complete list of the answers that `pick` gives during a shuffle. A path decides the order of the cards.',
    heading: 'swap-with-any',
  },
  {
    term: 'bias',
    meaning:
      'A lean towards some results that is built into a method. Unlike luck, it does not fade as the trials mount up.',
    heading: 'swap-with-any',
  },
  {
    term: 'Fisher–Yates shuffle',
    meaning:
      'Fill each place in turn with a card picked from those not yet placed. It has exactly one path to each order.',
    heading: 'one-path-to-each-order',
  },
  {
    term: 'stable sort',
    meaning:
      'A sort that leaves items which tie in the order that they came in.',
    heading: 'when-weights-tie',
  },
  {
    term: 'strategy',
    meaning:
      'One of several interchangeable ways to do a job, handed as a function or an object to the code that needs the job done.',
    heading: 'three-shuffles-one-type',
  },
  {
    term: 'test',
    meaning:
      'A small program that uses some code, and complains if the result is not what was promised.',
    heading: 'tests-of-your-own',
  },
];
