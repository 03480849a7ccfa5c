import type { ExerciseSpec } from 'faceup/exercise';

const LOOP =
  'for (let index = this.#cards.length - 1; index >= 0; index--)';
const YIELD = 'yield this.#cards[index];';
const FIELD = 'readonly #cards: Card[] = [];';

export const exercise: ExerciseSpec = {
  title: 'Write an iterator',
  revision: '558ec4773bc2',
  task: `This pile keeps its top card at the end of its array. Finish its
    iterator, so that \`for (const card of pile)\` sees every card from
    the top down. Looking must not change the pile, and any number of
    loops may be looking at once.`,
  hints: [
    'Each `yield card` hands one card to the loop, and the method waits there until the next is wanted.',
    'Walk the array backwards. Keep your place in a local variable, so that each loop has its own.',
    'Start `index` at `this.#cards.length - 1`, go on while it is at least 0, and `yield this.#cards[index]`.',
  ],
  mistakes: {
    'consumes the pile': {
      advice:
        'Your iterator takes the cards off as it goes, so printing a hand would empty it. Read the array by index, and remove nothing.',
      edit: {
        [LOOP]: 'while (!this.isEmpty())',
        [YIELD]: 'yield this.takeTop();',
      },
      shownBy: 'A loop leaves the pile as it was',
    },
    'turns the pile over': {
      advice:
        'Each loop turns the pile upside down, because `reverse()` changes the array itself. Reverse a copy, or walk the array backwards.',
      edit: {
        [LOOP]: 'for (const card of this.#cards.reverse())',
        [YIELD]: 'yield card;',
      },
      shownBy: 'A loop leaves the pile as it was',
    },
    'one cursor for all loops': {
      advice:
        'All the loops over your pile share one position, so each moves the others along. A field belongs to the pile. The position belongs to one loop: make it a local variable.',
      edit: {
        [FIELD]: `${FIELD} #at = 0;`,
        [LOOP]: 'for (this.#at = this.#cards.length; this.#at > 0; )',
        [YIELD]: 'yield this.#cards[--this.#at];',
      },
      also: [
        {
          edit: {
            [FIELD]: `${FIELD} #seen = 0;`,
            [LOOP]: 'while (this.#seen < this.#cards.length)',
            [YIELD]: 'yield this.#cards.at(-++this.#seen)!;',
          },
        },
      ],
    },
    'bottom first': {
      advice:
        'The cards come out from the bottom up. In this pile, index 0 is the bottom: see which end `takeTop` uses, and start there.',
      edit: { [LOOP]: 'for (const index of this.#cards.keys())' },
      shownBy: 'A loop sees every card, from the top down',
    },
    'off by one': {
      advice:
        'Your loop is out by one at one end. The top card is at `length - 1`, and the bottom card, at 0, must be included.',
      edit: { 'index >= 0': 'index > 0' },
      also: [{ edit: { '.length - 1': '.length' } }],
    },
  },
};
