import type { Term } from 'faceup/terms';

export const terms: Term[] = [
  {
    term: 'position',
    meaning:
      'In War, the cards of both hands, in order, between two rounds. Until something is shuffled, it decides all that happens next.',
    heading: 'round-and-round',
  },
  {
    term: 'cycle',
    meaning:
      'A stretch of positions that leads back to its own beginning, and so repeats for ever.',
    heading: 'round-and-round',
  },
  {
    term: 'key',
    meaning:
      'A value, often a string, that stands for something in a `Set` or a `Map`. Two things must get the same key exactly when they count as equal.',
    heading: 'a-position-as-a-value',
  },
  {
    term: 'simulation',
    meaning:
      'Answering a question about chance by running many random trials and counting what happens.',
    heading: 'how-long-is-a-game',
  },
  {
    term: 'mean',
    meaning:
      'The total of some numbers, divided by how many there are. One huge value can pull it a long way.',
    heading: 'how-long-is-a-game',
  },
  {
    term: 'median',
    meaning:
      'The middle one of some numbers in sorted order, or the mean of the middle two.',
    heading: 'how-long-is-a-game',
  },
];
