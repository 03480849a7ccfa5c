import type { ExerciseSpec } from 'faceup/exercise';

const MIX = '(hash * 31 + next) % 1_000_003';
const GAP = 'hash = mix(hash, END_OF_HAND);';

export const exercise: ExerciseSpec = {
  title: 'Hash a position',
  task: `Write \`hashOf\`. It is given the two hands of a position, of
    which either may be empty, and must not change them. Return a whole
    number, positive or not, that is small enough to be exact. Equal
    positions must get the same number.

    Different positions should seldom collide. The tests make groups that
    differ in a card, in the order of the cards, or in who holds them.
    Each group must get at least three different hashes for every four
    positions.`,
  hints: [
    'Go through the cards of both hands in order. For each, multiply the hash so far by 31 and add the card’s number.',
    'Take the remainder by 1,000,003 after every card, and not just at the end.',
    'A key needed a mark between the hands, and so does a hash. After each hand, mix in a number that no card has.',
  ],
  mistakes: {
    'uses chance': {
      advice:
        'Chance spreads positions well, but a set has to find them again. It works the hash out anew for every look-up, and yours then sends it to another bucket. Use nothing but the cards.',
      edit: {
        'let hash = 0;': 'let hash = Math.floor(Math.random() * 1000);',
      },
      shownBy: 'Equal positions get the same hash',
    },
    'remembers the last call': {
      advice:
        'Your hash depends on something besides the cards. Is a variable declared outside the function, so that one call starts where the last left off?',
      edit: {
        'let hash = 0;': '',
        'const END_OF_HAND': 'let hash = 0; const END_OF_HAND',
      },
      shownBy: 'Equal positions get the same hash',
    },
    'grows too large': {
      advice:
        'With a full deck your hash outgrows what a number can hold exactly, and its last digits are rounded away. Those are the ones that choose a bucket. Take a remainder after every card.',
      edit: { [MIX]: 'hash * 31 + next' },
      shownBy: 'It is still exact with fifty-two cards',
    },
    'ignores suits': {
      advice:
        'Cards of one rank all look alike to your hash. `numberOf(card)` tells the suits apart too.',
      edit: { 'numberOf(card)': 'card.rank' },
      shownBy: 'Every card counts, with its rank and its suit',
    },
    'ignores order': {
      advice:
        'Every order of a hand gets the same hash from you, as it does from a sum. War mostly moves the same cards about, so order must count. Multiply the hash so far before you add each card.',
      edit: { [MIX]: 'hash + next' },
      shownBy: 'The order of a hand counts',
    },
    'ignores the gap': {
      advice:
        'Your hash runs the two hands together, so `2C 3C / 4C` and `2C / 3C 4C` always collide. Mix in something where a hand ends: its length, or a number that no card has.',
      edit: { [GAP]: '' },
      shownBy: 'The gap between the hands counts',
    },
    'treats the hands alike': {
      advice:
        'Exchanging the two hands leaves your hash as it was, as happens when you hash each and add the results. Multiply the first by something before you add the second.',
      edit: {
        'let hash = 0; for (const hand of hands) {':
          'let sum = 0; for (const hand of hands) { let hash = 0;',
        [GAP]: 'sum += hash;',
        'return hash;': 'return sum;',
      },
      shownBy: 'Who has which hand counts',
    },
    'takes the remainder last': {
      advice:
        'Short hands are fine, but the last cards of a long one make no difference to your hash. Does it grow huge before you take the remainder? By then they have been rounded away. Take it after every card.',
      edit: {
        [MIX]: 'hash * 31 + next',
        'return hash;': 'return hash % 1_000_003;',
      },
      shownBy: 'The last cards of a full deal count',
    },
  },
};
