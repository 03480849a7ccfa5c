import type { WriteTestsSpec } from 'faceup/exercise';

export const exercise: WriteTestsSpec = {
  title: 'Test a pile',
  task: `We have several versions of \`Pile\`. Some are right, and five
    have a mistake. Write tests that pass on the right ones, and fail on
    the others. A test is a title and a function, which uses a pile and
    says what it expects. Copy the one below, and change it.

    A right pile keeps these promises. \`Pile.of(array)\` has the array’s
    cards, the first on top. \`putOnTop\` and \`putAtBottom\` add a card at
    that end. \`takeTop\` removes the top card and returns it, or throws
    an error if the pile \`isEmpty()\`. And a pile’s cards are its own:
    changing the array, or another pile, does not change it.`,
  subject: 'pile.ts',
  firstCall: "const pile = Pile.of(cards('2C 3C'))",
  hints: [
    'Write one test for each promise. Make a small pile, do one thing to it, and say what you expect.',
    "`[...pile]` is an array of the pile’s cards, from the top down. So `expectEqual('The pile', [...pile], cards('2C 3C'))` checks a whole pile at once.",
    "To expect an error, hand over the call as a function: `expectThrow('An empty take', () => pile.takeTop())`.",
  ],
  rightAnswers: [
    {
      file: '../pile/other.ts',
      choice:
        'how a pile stores its cards, and which error it throws, in which words',
    },
  ],
  mistakes: {
    'a pile that keeps the card it gives': {
      hint: 'Take the top card. What should the pile hold now?',
      edit: { 'this.#cards.shift()!': 'this.#cards[0]' },
    },
    'a pile that mixes up its ends': {
      hint: 'With one card, the top is also the bottom. Use a pile of two or three, and try each of `takeTop`, `putOnTop` and `putAtBottom`.',
      sameAs: 'ends swapped',
    },
    'an empty pile that throws no error': {
      hint: "Take from an empty pile, and expect an error: `expectThrow('A label', () => …)`.",
      sameAs: 'an empty take gives undefined',
    },
    'a pile that shares its array with the caller': {
      hint: 'Keep the array in a variable, and make a pile of it. Then change the array, and look at the pile.',
      sameAs: 'keeps the caller’s array',
    },
    'piles that share their cards': {
      hint: 'One pile alone cannot show this. Make two, and give a card to one of them.',
      edit: {
        'readonly #cards: Card[] = [];':
          'static #all: Card[] = [];\n  readonly #cards = Pile.#all;',
      },
    },
  },
};
