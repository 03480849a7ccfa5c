import type { Term } from 'faceup/terms';

export const terms: Term[] = [
  {
    term: 'pile',
    meaning:
      'Cards in an order, with a top and a bottom. Cards go in at either end, and come off the top.',
    heading: 'seven-operations',
    da: 'kortbunke',
    no: 'bunke',
  },
  {
    term: 'encapsulation',
    meaning:
      'Keeping an object’s data private, so that it can be reached only through the object’s methods.',
    heading: 'seven-operations',
    da: 'indkapsle',
  },
  {
    term: 'precondition',
    meaning:
      'What must be true before a method is called. For `takeTop`, the pile must not be empty.',
    heading: 'seven-operations',
    da: 'prebetingelse',
  },
  {
    term: 'collection',
    meaning:
      'An object whose job is to hold other objects, such as an array, a `Set` or a pile.',
    heading: 'extend-implement-or-use',
  },
  {
    term: 'interface',
    meaning:
      'The operations that an object offers, without how it does them. The keyword `interface` gives such a list a name.',
    heading: 'extend-implement-or-use',
    da: 'grænseflade',
  },
  {
    term: 'client',
    meaning:
      'Code that uses an object through its interface. A pile is a client of its array.',
    heading: 'extend-implement-or-use',
    da: 'klient',
  },
  {
    term: 'composition',
    meaning:
      'Building an object from others that it keeps in its fields: a pile has an array, and is not one.',
    heading: 'extend-implement-or-use',
  },
  {
    term: 'static factory',
    meaning:
      'A method of the class itself that makes and returns an instance. Unlike a constructor it has a name of its own: `Pile.fullDeck()`.',
    heading: 'three-ways-to-make-one',
  },
  {
    term: 'defensive copy',
    meaning:
      'A copy that an object makes of what it is given, or gives out, so that nobody else has a reference to its storage.',
    heading: 'private-is-not-enough',
  },
  {
    term: 'iterator',
    meaning:
      'An object that remembers a place in a collection, and gives the next item each time it is asked.',
    heading: 'looking-without-taking',
    da: 'Iterator',
  },
  {
    term: 'generator',
    meaning:
      'A function, marked with `*`, that returns an iterator. It runs up to a `yield` each time an item is wanted.',
    heading: 'looking-without-taking',
  },
  {
    term: 'top and bottom',
    meaning:
      'The two ends of a pile. A card is taken from the top, and can be put at either.',
    heading: 'seven-operations',
    da: 'øverst, nederst',
  },
];
