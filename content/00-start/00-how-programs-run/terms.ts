import type { Term } from 'faceup/terms';

export const terms: Term[] = [
  {
    term: 'step',
    meaning:
      'The pause just before a statement runs. The debugger marks its line, and shows everything as it is at that instant.',
    heading: 'one-step-at-a-time',
  },
  {
    term: 'variable',
    meaning:
      'A named box that holds one value: a number, a string, a boolean or a reference, for example.',
    heading: 'one-step-at-a-time',
    da: 'variabel',
    no: 'variabel',
    zh: '变量',
  },
  {
    term: 'frame',
    meaning:
      'The variables of one call of a function. It is made when the call begins, and thrown away when it returns.',
    heading: 'every-call-gets-a-frame',
  },
  {
    term: 'call stack',
    meaning:
      'The frames of all the calls that have begun and not yet returned, with the running one on top.',
    heading: 'every-call-gets-a-frame',
  },
  {
    term: 'object',
    meaning:
      'A bundle of named values, its fields. It lives outside every frame, and is reached through references.',
    heading: 'boxes-and-arrows',
    da: 'objekt',
    no: 'objekt',
    zh: '对象',
  },
  {
    term: 'reference',
    meaning:
      'What a variable holds in place of an object, drawn as an arrow. Assigning or passing it copies the arrow, never the object.',
    heading: 'boxes-and-arrows',
  },
  {
    term: 'this',
    meaning:
      'A method’s hidden parameter: the reference that stood before the dot in the call.',
    heading: 'which-object-is-this',
  },
  {
    term: 'watch',
    meaning:
      'An expression that the debugger works out afresh at every step.',
    heading: 'hunting-backwards',
  },
  {
    term: 'breakpoint',
    meaning:
      'A place at which the debugger stops when you continue, forwards or backwards.',
    heading: 'hunting-backwards',
  },
  {
    term: 'structural type',
    meaning:
      'A type that any object with the right fields and methods fits, whatever its class and with no `implements`.',
    heading: 'a-type-is-a-shape',
  },
  {
    term: 'method',
    meaning:
      'A function that is called on an object, which it knows as `this`.',
    heading: 'which-object-is-this',
    da: 'metode',
    no: 'metode',
    zh: '方法',
  },
  {
    term: 'constructor',
    meaning:
      'The code that `new` runs to fill in a fresh object. A TypeScript class has only one.',
    heading: 'one-constructor',
    da: 'konstruktor',
    no: 'konstruktør',
  },
];
