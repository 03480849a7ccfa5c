import type { Term } from 'faceup/terms';

export const terms: Term[] = [
  {
    term: 'stock',
    meaning:
      'In solitaire, the face-down pile that cards are drawn from.',
    heading: 'four-kinds-of-pile',
    no: 'håndbunke',
  },
  {
    term: 'waste',
    meaning:
      'In solitaire, the pile where a card drawn from the stock lands, face up.',
    heading: 'four-kinds-of-pile',
    no: 'avkastbunke',
  },
  {
    term: 'foundation',
    meaning:
      'In solitaire, one of four piles that are built in one suit from the ace up to the king.',
    heading: 'four-kinds-of-pile',
    no: 'grunnbunke',
  },
  {
    term: 'tableau',
    meaning:
      'In solitaire, the seven columns, built downwards in alternating colours. A `Tableau` object is one column.',
    heading: 'four-kinds-of-pile',
    no: 'bordbunke',
  },
  {
    term: 'inheritance',
    meaning:
      'Defining a class as another class plus some differences, with `extends`.',
    heading: 'a-card-and-a-little-more',
    da: 'udvide, specialisere',
  },
  {
    term: 'subclass',
    meaning:
      'A class that extends another, its base class. It has all the fields and methods of the base class, and may add more.',
    heading: 'a-card-and-a-little-more',
    no: 'subklasse',
  },
  {
    term: 'last in, first out',
    meaning:
      'Said of a collection that is added to and taken from at the same end, so that the newest item leaves first. Such a collection is a stack.',
    heading: 'what-every-pile-can-do',
    no: 'LIFO-kø',
  },
  {
    term: 'protected',
    meaning:
      'A `protected` field or method can be used by its class and that class’s subclasses, and by no other code.',
    heading: 'what-every-pile-can-do',
  },
  {
    term: 'override',
    meaning:
      'To give a subclass its own version of a method that its base class has.',
    heading: 'whose-method-runs',
  },
  {
    term: 'declared type',
    meaning:
      'The type that the program’s text gives to a variable. It decides which methods may be called.',
    heading: 'whose-method-runs',
  },
  {
    term: 'actual class',
    meaning:
      'The class that an object was made from, with `new`. It decides which version of a method runs.',
    heading: 'whose-method-runs',
  },
  {
    term: 'abstract',
    meaning:
      'An abstract method has no body, and a subclass must supply one. An abstract class can be extended, but has no instances of its own.',
    heading: 'a-question-with-no-default',
  },
  {
    term: 'super',
    meaning:
      '`super.add(card)` runs the base class’s `add` on this same object. In a constructor, `super(…)` runs the base class’s constructor.',
    heading: 'the-same-and-something-more',
  },
  {
    term: 'solitaire',
    meaning:
      'A card game for one. Ours is Klondike, which is won by moving every card to the foundations.',
    heading: 'four-kinds-of-pile',
    no: 'kabal',
  },
  {
    term: 'face up',
    meaning:
      'Turned so that its rank and suit can be seen. Turning a card is the one change that solitaire makes to it.',
    heading: 'a-card-and-a-little-more',
    no: 'synlig, billedside opp',
  },
];
