import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Make a full deck',
  revision: '9be897dce736',
  task: `Write \`fullDeck\`. Each call returns a new array of 52 new
    cards: every rank from \`ACE\` (1) to \`KING\` (13) in each of the
    four \`SUITS\`, in any order.`,
  hints: [
    'There is one card for each pair of a suit and a rank. That calls for a loop inside a loop.',
    '`for (const suit of SUITS)` visits the suits. Inside it, count `rank` from `ACE` up to and including `KING`.',
    'In the inner loop, write `deck.push(new Card(rank, suit))`. Each `new` makes one more object.',
  ],
  mistakes: {
    '48 cards': {
      advice:
        'One rank is missing from every suit. Ranks run from 1 to 13, both included: look at where your loop starts, and at whether it tests `<` or `<=`.',
      edit: { 'rank <= KING': 'rank < KING' },
      also: [{ edit: { 'rank = ACE': 'rank = 2' } }],
    },
    'ranks from 0': {
      advice:
        'Your deck has cards of rank 0. Array indexes start at 0, but ranks start at `ACE`, which is 1, and end at `KING`, which is 13.',
      edit: { 'rank = ACE; rank <= KING': 'rank = 0; rank < KING' },
      also: [{ edit: { 'rank = ACE': 'rank = 0' } }],
    },
    'one object 52 times': {
      advice:
        'Your array holds several references to one card. `push` does not copy an object, so changing that card changes it everywhere. Each card needs a `new` of its own.',
      edit: {
        'for (const suit':
          "const card = new Card(ACE, 'clubs'); for (const suit",
        'new Card(rank, suit)': 'Object.assign(card, { rank, suit })',
      },
      shownBy: 'Each card is an object of its own',
    },
    'one array for every call': {
      advice:
        'Every call returns the same array, so whoever changes one deck changes them all. Make the array inside the function.',
      edit: {
        'const deck: Card[] = [];': '',
        'export function': 'const deck: Card[] = []; export function',
      },
      shownBy: 'Each call makes a new deck',
    },
  },
};
