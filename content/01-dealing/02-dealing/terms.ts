import type { Term } from 'faceup/terms';

export const terms: Term[] = [
  {
    term: 'class diagram',
    meaning:
      'A picture in the UML notation, with a box for each class and an arrow for each relation between two of them.',
    heading: 'three-classes',
    no: 'klassediagram',
    zh: '类图',
  },
  {
    term: 'association',
    meaning:
      'A field that refers to objects of another class, drawn as an arrow in a class diagram. A `*` beside it means any number of them.',
    heading: 'three-classes',
  },
  {
    term: 'hand',
    meaning: 'The cards that one player holds.',
    heading: 'three-classes',
    da: 'hånd',
    zh: '手牌',
  },
  {
    term: 'weight',
    meaning:
      'A random number given to a card for one shuffle. Sorting the deck by weight mixes it.',
    heading: 'shuffling-by-sorting',
  },
  {
    term: 'bubble sort',
    meaning:
      'A sort that walks along an array, swapping neighbours that are out of order, until a whole pass swaps nothing.',
    heading: 'shuffling-by-sorting',
    zh: '冒泡算法',
  },
  {
    term: 'state machine',
    meaning:
      'A program organised around its phases. It is in one state at a time, and leaves it only by a transition.',
    heading: 'the-whole-deal',
  },
  {
    term: 'state',
    meaning:
      'One phase of a state machine, such as `shuffling`. A statechart draws it as a box.',
    heading: 'the-whole-deal',
  },
  {
    term: 'transition',
    meaning:
      'A move from one state to another, or to the same one again. A statechart draws it as an arrow.',
    heading: 'the-whole-deal',
  },
  {
    term: 'alias',
    meaning:
      'One of several references to the same object. A change made through one shows through all.',
    heading: 'four-hands-or-one',
  },
  {
    term: 'comparator',
    meaning:
      'A function that orders two items, `a` and `b`. It returns a negative number if `a` comes first, a positive one if `b` does, and zero for a tie.',
    heading: 'sorting-by-two-things',
    da: 'compare funktion',
  },
  {
    term: 'player',
    meaning: 'An object that holds a hand.',
    heading: 'three-classes',
    da: 'spiller',
    zh: '玩家',
  },
  {
    term: 'deal',
    meaning:
      'To share the cards of a deck out among the players. Also, the hands that result.',
    heading: 'the-whole-deal',
    da: 'dele ud',
    zh: '发牌',
  },
];
