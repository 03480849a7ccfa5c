import type { Term } from 'faceup/terms';

export const terms: Term[] = [
  {
    term: 'model',
    meaning:
      'The part of a program that holds its state and enforces its rules. It knows nothing of screens or clicks.',
    heading: 'three-jobs',
    no: 'modell',
  },
  {
    term: 'view',
    meaning:
      'The part of a program that shows the model to a person. It decides how things look, and never what is allowed.',
    heading: 'three-jobs',
    no: 'utsyn',
  },
  {
    term: 'controller',
    meaning:
      'The part of a program that turns a person’s input into calls on the model, and then brings the view up to date.',
    heading: 'three-jobs',
    no: 'kontroll',
  },
  {
    term: 'sequence diagram',
    meaning:
      'A picture of calls between objects. Each object has a vertical line, each call is an arrow from caller to called, and time runs down the page.',
    heading: 'one-click-all-the-way',
  },
];
