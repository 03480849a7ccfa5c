import type { Term } from 'faceup/terms';

export const terms: Term[] = [
  {
    term: 'bucket',
    meaning:
      'One of the short lists in which a hash table keeps its items. A look-up searches only one.',
    heading: 'a-place-for-each-card',
  },
  {
    term: 'hash',
    meaning:
      'A whole number worked out from an item, which chooses its bucket. Equal items must get the same hash. Different items may.',
    heading: 'a-place-for-each-card',
  },
  {
    term: 'hash table',
    meaning:
      'An array of buckets, with each item in the one that its hash chooses. It is how a `Set` or a `Map` finds things.',
    heading: 'a-place-for-each-card',
  },
  {
    term: 'collision',
    meaning:
      'Two different items landing in one bucket. It costs a comparison, and is not an error.',
    heading: 'two-cards-one-bucket',
  },
  {
    term: 'load',
    meaning:
      'The number of items in a hash table divided by the number of buckets: the length of the average bucket.',
    heading: 'room-to-grow',
  },
  {
    term: 'rehash',
    meaning:
      'To work out every item’s bucket again and move it there, after the number of buckets has changed.',
    heading: 'room-to-grow',
  },
];
