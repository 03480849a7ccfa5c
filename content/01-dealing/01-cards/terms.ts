import type { Term } from 'faceup/terms';

export const terms: Term[] = [
  {
    term: 'card',
    meaning: 'An object with a rank and a suit, and nothing else.',
    heading: 'one-class-many-cards',
    da: 'spillekort',
    no: 'kort',
    zh: '卡牌',
  },
  {
    term: 'rank',
    meaning: 'A card’s number, from 1 for the ace to 13 for the king.',
    heading: 'one-class-many-cards',
    da: 'størrelse',
    no: 'verdi',
    zh: '数字',
  },
  {
    term: 'suit',
    meaning: 'Clubs, diamonds, hearts or spades.',
    heading: 'one-class-many-cards',
    no: 'farge',
    zh: '花色',
  },
  {
    term: 'class',
    meaning:
      'A description of a kind of object: the fields that each one has, and the methods that all share.',
    heading: 'one-class-many-cards',
    da: 'klasse',
    no: 'klasse',
    zh: '类',
  },
  {
    term: 'instance',
    meaning:
      'An object made from a class by `new`, with fields of its own.',
    heading: 'one-class-many-cards',
    da: 'instans',
    zh: '实例',
  },
  {
    term: 'identity',
    meaning:
      'Being the very same object. `a === b` asks whether two references lead to one.',
    heading: 'the-same-card-or-an-equal-one',
  },
  {
    term: 'equality',
    meaning:
      'Being alike in all that matters. A class defines it for itself, as `Card` does in `equals`.',
    heading: 'the-same-card-or-an-equal-one',
  },
  {
    term: 'immutable',
    meaning: 'Unable to change once it is made, and so safe to share.',
    heading: 'a-card-never-changes',
  },
  {
    term: 'field',
    meaning:
      'A variable that belongs to an object. Each instance has its own.',
    heading: 'one-class-many-cards',
    da: 'instansvariabel',
  },
  {
    term: 'deck',
    meaning: 'One card of each rank in each suit, with no jokers.',
    heading: 'a-whole-deck',
    da: 'et spil kort',
    no: 'kortstokk',
    zh: '套牌',
  },
  {
    term: 'clubs, diamonds, hearts, spades',
    meaning: 'The four suits: ♣ ♦ ♥ ♠. Diamonds and hearts are red.',
    heading: 'one-class-many-cards',
    da: 'klør, ruder, hjerter, spar',
    no: 'kløver, ruter, hjerter, spar',
    zh: '梅花、方块、红桃、黑桃',
  },
];
