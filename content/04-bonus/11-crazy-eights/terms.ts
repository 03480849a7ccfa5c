import type { Term } from 'faceup/terms';

export const terms: Term[] = [
  {
    term: 'stale',
    meaning:
      'Of a field: holding something that was once true, because a change elsewhere did not bring it up to date.',
    heading: 'where-does-the-named-suit-live',
  },
];
