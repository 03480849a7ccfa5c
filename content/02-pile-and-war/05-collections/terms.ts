import type { Term } from 'faceup/terms';

export const terms: Term[] = [
  {
    term: 'cost',
    meaning:
      'How much work an operation takes, and above all how that work grows with the size of the collection.',
    heading: 'what-one-line-costs',
  },
  {
    term: 'linked list',
    meaning:
      'A chain of small objects, each holding one item and a reference to the next.',
    heading: 'a-chain-of-links',
  },
  {
    term: 'ring buffer',
    meaning:
      'An array used as a circle. Its items stay in their slots, and the index of the first one moves.',
    heading: 'an-array-with-no-ends',
  },
  {
    term: 'generics',
    meaning:
      'Classes, interfaces and functions that take a type as a parameter, as `Array<T>` does, and so work for items of any type.',
    heading: 'one-interface',
  },
  {
    term: 'type parameter',
    meaning:
      'The `T` in `Ends<T>`: a name for a type that is filled in where the generic is used.',
    heading: 'one-interface',
  },
];
