import type { Term } from 'faceup/terms';

export const terms: Term[] = [
  {
    term: 'run',
    meaning:
      'Face-up cards at the end of a solitaire column, falling in rank and alternating in colour. A run, or its upper part, moves to another column in one piece.',
    heading: 'one-card-or-several',
    no: 'bygg',
  },
  {
    term: 'all-or-nothing',
    meaning:
      'Said of a change that either happens completely or leaves no trace. The simplest way to get it is to finish every check before changing anything.',
    heading: 'all-or-nothing',
  },
  {
    term: 'type test',
    meaning:
      'Asking an object which class it belongs to, with `instanceof`, in order to decide what to do with it.',
    heading: 'who-knows-the-rules',
  },
  {
    term: 'polymorphism',
    meaning:
      'One call, such as `source.whyNotGive(target)`, runs different methods for objects of different classes. The caller need not know which class it has.',
    heading: 'who-knows-the-rules',
  },
  {
    term: 'shallow copy',
    meaning:
      'A new collection that holds the same objects as the old one. A deep copy has new objects too.',
    heading: 'taking-a-move-back',
  },
  {
    term: 'move',
    meaning:
      'One request to take cards from one pile to another, which the rules may refuse.',
    heading: 'one-card-or-several',
    no: 'flytt',
  },
];
